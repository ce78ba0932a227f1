# Usage: search.R hc|tabu FILE RUNS. Prints each run's milliseconds and the BDeu score (ess 1) as JSON.
library(bnlearn)
arguments <- commandArgs(TRUE)
learn <- list(hc = hc, tabu = tabu)[[arguments[1]]]
cases <- read.csv(arguments[2], colClasses = "factor", na.strings = character())
seconds <- c()
for (run in seq_len(as.integer(arguments[3]))) {
  seconds <- c(seconds, system.time(graph <- learn(cases, score = "bde", iss = 1))[["elapsed"]])
}
total <- score(graph, cases, type = "bde", iss = 1)
cat(sprintf('{"times": [%s], "score": %.6f}\n', paste(1000 * seconds, collapse = ", "), total))
