# Prints earth's cross-validated mean squared error on a CSV file, as JSON, for degrees 1 and 2.
# Arguments: file response folds repeats. Row i of repeat r is held out in fold (i + r * (i %/% folds)) %% folds.
suppressMessages(library(earth))
args <- commandArgs(TRUE)
data <- read.csv(args[1])
x <- as.matrix(data[setdiff(names(data), c(args[2], "w"))])
y <- data[[args[2]]]
folds <- as.integer(args[3])
i <- seq_along(y) - 1
errors <- sapply(1:2, function(degree) {
  mean(sapply(seq_len(as.integer(args[4])) - 1, function(r) {
    fold <- (i + r * (i %/% folds)) %% folds
    sum(sapply(unique(fold), function(k) {
      model <- earth(x[fold != k, , drop = FALSE], y[fold != k], degree = degree)
      sum((predict(model, x[fold == k, , drop = FALSE]) - y[fold == k])^2)
    })) / length(y)
  }))
})
cat(sprintf("[%.17g, %.17g]", errors[1], errors[2]))
