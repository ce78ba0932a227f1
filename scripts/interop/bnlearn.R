# bnlearn's half of check.py. It works on the files of the current folder.
library(bnlearn)

from_string <- model2network(readLines("model.txt"))
writeLines(nodes(from_string), "bnlearn-nodes.txt")
writeLines(paste(arcs(from_string)[, 1], arcs(from_string)[, 2], sep = "\t"), "bnlearn-arcs.txt")
writeLines(modelstring(from_string), "bnlearn-model.txt")

fitted <- read.bif("network.bif")
writeLines(unlist(lapply(nodes(fitted), function(node) {
  table <- fitted[[node]]$prob
  cells <- expand.grid(dimnames(table), stringsAsFactors = FALSE)
  family <- c(node, fitted[[node]]$parents)
  apply(cbind(sprintf("%.17g", table), cells), 1, function(row) {
    paste(c(row[1], rbind(family, row[-1])), collapse = "\t")
  })
})), "cells.txt")
write.bif("bnlearn.bif", fitted)
write.dot("bnlearn.dot", fitted)

for (script in Sys.glob("score-*.R")) {
  writeLines(capture.output(invisible(source(script, local = new.env()))), paste0(script, ".out"))
}
