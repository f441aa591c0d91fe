# Prints classification sets of R's as JSON, each with earth's out-of-fold probabilities.
# Argument: the number of folds. Row i, from 0, is held out in fold i %% folds.
suppressMessages(library(earth))
data(etitanic)
sets <- list(
  etitanic = list(etitanic[-2], etitanic$survived),
  Pima = with(list(d = rbind(MASS::Pima.tr, MASS::Pima.te)), list(d[-8], d$type)),
  biopsy = with(list(d = na.omit(MASS::biopsy)), list(d[2:10], d$class)),
  synth = with(list(d = rbind(MASS::synth.tr, MASS::synth.te)), list(d[1:2], d$yc)),
  crabs = list(MASS::crabs[4:8], MASS::crabs$sp),
  iris = list(iris[1:4], iris$Species),
  fgl = list(MASS::fgl[1:9], MASS::fgl$type)
)
list_of <- function(values) paste0("[", paste(values, collapse = ","), "]")
cat(list_of(sapply(names(sets), function(name) {
  x <- data.matrix(sets[[name]][[1]])
  y <- factor(sets[[name]][[2]])
  fold <- (seq_along(y) - 1) %% as.integer(commandArgs(TRUE)[1])
  peer <- matrix(0, length(y), nlevels(y))
  for (k in unique(fold)) {
    model <- suppressWarnings(earth(x[fold != k, ], y[fold != k], glm = list(family = binomial)))
    p <- predict(model, x[fold == k, ], type = "response")
    peer[fold == k, ] <- if (ncol(p) == 1) cbind(1 - p, p) else p / rowSums(p)
  }
  sprintf(
    '{"name":"%s","x":%s,"y":%s,"peer":%s}',
    name, list_of(apply(x, 1, list_of)), list_of(as.integer(y) - 1), list_of(t(peer))
  )
})))
