# DAGitty's half of check.py. It works on the files of the current folder.
library(dagitty)

graph <- dagitty(paste(readLines("dagitty.txt"), collapse = "\n"))
arcs <- edges(graph)
writeLines(names(graph), "dagitty-nodes.txt")
writeLines(paste(arcs$v, arcs$w, sep = "\t"), "dagitty-arcs.txt")
writeLines(as.character(graph), "dagitty-model.txt")
