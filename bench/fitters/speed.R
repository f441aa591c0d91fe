# Times earth on the table that speed.ts wrote, and prints JSON. Arguments: file rows classes.
suppressMessages(library(earth))
args <- commandArgs(TRUE)
table <- matrix(readBin(args[1], "double", file.size(args[1]) / 4, size = 4), as.integer(args[2]))
x <- table[, -ncol(table)]
y <- table[, ncol(table)]
timed <- function(work) 1000 * median(replicate(3, system.time(work())[["elapsed"]]))

if (args[3] == "0") {
  times <- c(fit = timed(function() earth(x, y)))
} else {
  fit <- function() suppressWarnings(earth(x, factor(y), glm = list(family = binomial)))
  model <- fit()
  times <- c(
    fit = timed(fit),
    predict = timed(function() predict(model, x, type = "class")),
    probabilities = timed(function() predict(model, x, type = "response")),
    single = timed(function() for (i in 1:1000) predict(model, x[i, , drop = FALSE], type = "class"))
  )
}
cat("{", paste(sprintf('"%s": %f', names(times), times), collapse = ","), "}")
