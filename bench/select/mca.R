# Times MASS::mca on one case of suite.ts, and prints the median milliseconds.
args <- commandArgs(trailingOnly = TRUE)
data <- matrix(readBin(args[1], "double", file.size(args[1]) / 8), nrow = as.integer(args[2]))
x <- as.data.frame(lapply(as.data.frame(data[, -ncol(data)]), factor))
cat(1000 * median(replicate(3, system.time(MASS::mca(x, nf = 2))[["elapsed"]])))
