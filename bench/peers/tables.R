# Usage: tables.R FOLDER. Writes bnlearn's three benchmark tables there as CSV.
library(bnlearn)
for (name in c("insurance", "alarm", "hailfinder")) {
  write.csv(get(name), file.path(commandArgs(TRUE)[1], paste0(name, ".csv")), row.names = FALSE, quote = FALSE)
}
