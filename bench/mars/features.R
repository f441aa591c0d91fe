# Times earth's counterpart of each feature in features.ts. Arguments: file rows inputs degree runs.
suppressMessages(library(earth))
args <- commandArgs(TRUE)
sizes <- as.list(setNames(as.integer(args[2:5]), c("rows", "inputs", "degree", "runs")))
targets <- c("y", "second", "third", "flag", "count", "level", "leveled")
inputs <- paste0("x", seq_len(sizes$inputs) - 1)
data <- matrix(readBin(args[1], "double", sizes$rows * (sizes$inputs + length(targets))), sizes$rows)
colnames(data) <- c(inputs, targets)
x <- data[, inputs]
y <- data[, "y"]
mixed <- data.frame(x, level = factor(data[, "level"]))
degree <- sizes$degree
x3_alone <- function(degree, pred, parents) degree < 2 || (pred != 4 && parents[4] == 0)

set.seed(1)
model <- NULL
features <- list(
  "plain fit" = function() earth(x, y, degree = degree),
  "a category" = function() earth(mixed, data[, "leveled"], degree = degree),
  "linear inputs" = function() earth(x, y, degree = degree, linpreds = 4:5),
  "interaction rules" = function() earth(x, y, degree = 2, allowed = x3_alone),
  "three responses" = function() earth(x, data[, c("y", "second", "third")], degree = degree),
  "logistic" = function() earth(x, data[, "flag"], degree = degree, glm = list(family = binomial)),
  "Poisson" = function() earth(x, data[, "count"], degree = degree, glm = list(family = poisson)),
  "cross-validated pruning" = function() earth(x, y, degree = degree, pmethod = "cv", nfold = 5),
  "new-variable penalty" = function() earth(x, y, degree = degree, newvar.penalty = 0.1),
  "Fast MARS" = function() earth(x, y, degree = 3, fast.k = 5),
  "fit with intervals" = function() {
    model <<- earth(x, y, degree = degree, nfold = 5, ncross = 3, varmod.method = "lm")
  },
  "predict" = function() predict(model, x),
  "predict intervals" = function() predict(model, x, interval = "pint", level = 0.9),
  "importance" = function() evimp(model),
  "export as text" = function() format(model),
  "export as code" = function() format(model, style = "C")
)

milliseconds <- function(work) {
  start <- Sys.time()
  suppressWarnings(work())
  1000 * as.numeric(Sys.time() - start, units = "secs")
}
invisible(earth(x[1:50, ], y[1:50]))
times <- sapply(features, function(work) {
  first <- milliseconds(work)
  if (first > 200) first else median(replicate(max(3, sizes$runs), milliseconds(work)))
})
cat("{", paste(sprintf('"%s": %.17g', names(times), times), collapse = ", "), "}")
