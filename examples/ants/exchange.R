# Plots each colony's best length over time, with and without exchange, on one scale.
#
#   Rscript exchange.R FOLDER_WITH FOLDER_WITHOUT PLOT.png
words <- commandArgs(trailingOnly = TRUE)
if (length(words) != 3) stop("give two folders of `jeton export`, and a .png or .pdf file", call. = FALSE)
source(file.path(words[1], "jeton.R"))

runs <- lapply(c("With exchange" = words[1], "Without exchange" = words[2]), jeton_load, tables = c("firings", "tokens"))
all <- do.call(rbind, lapply(runs, jeton_value, "length"))

jeton_device(words[3])
par(mfrow = c(2, 1))
for (title in names(runs)) {
  jeton_plot_value(runs[[title]], "length", main = title, xlim = range(0, all$time), ylim = range(all$value))
}
invisible(dev.off())
