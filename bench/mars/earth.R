# Times earth on one case. Arguments: file rows inputs runs window lags steps refit, then earth's arguments as R code.
suppressMessages(library(earth))
args <- commandArgs(TRUE)
sizes <- as.list(setNames(as.integer(args[2:8]), c("rows", "inputs", "runs", "window", "lags", "steps", "refit")))
data <- matrix(readBin(args[1], "double", sizes$rows * (sizes$inputs + 2)), sizes$rows)
x <- data[, seq_len(sizes$inputs), drop = FALSE]
colnames(x) <- paste0("x", seq_len(sizes$inputs))
y <- data[, sizes$inputs + 1]
w <- data[, sizes$inputs + 2]
fit <- eval(parse(text = sprintf("function(x, y) earth(x, y, %s)", args[9])))

errors <- 0
work <- function() fit(x, y)$rss
if (sizes$steps > 0) {
  lagged <- sapply(seq_len(sizes$lags), function(lag) c(rep(NA, lag), head(y, -lag)))
  colnames(lagged) <- paste0("lag", seq_len(sizes$lags))
  x <- cbind(x, lagged)
  work <- function() {
    for (step in seq_len(sizes$steps)) {
      t <- sizes$rows - sizes$steps + step
      past <- (t - sizes$window):(t - 1)
      if ((step - 1) %% sizes$refit == 0) model <- fit(x[past, ], y[past])
      errors[step] <<- abs(predict(model, x[t, , drop = FALSE]) - y[t])
    }
    model$rss
  }
}

invisible(earth(x[sizes$lags + 1:50, 1:5], y[sizes$lags + 1:50]))
times <- numeric(sizes$runs)
for (run in seq_len(sizes$runs)) {
  start <- Sys.time()
  rss <- work()
  times[run] <- as.numeric(Sys.time() - start, units = "secs")
}
cat(sprintf('{"ms": %.17g, "rss": %.17g, "mae": %.17g}', 1000 * median(times), rss, mean(errors)))
