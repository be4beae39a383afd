# Loads and plots the tables of `jeton export`. It needs base R alone.
#
#   Rscript jeton.R [FOLDER [PLOT.pdf|PLOT.png [VALUE]]]
#
# or, in R:
#
#   source("jeton.R")
#   run <- jeton_load("FOLDER")
#   jeton_plot_utilisation(run)
#   jeton_plot_value(run, "length")

jeton_columns <- list(
  events = c(step = "numeric", time = "numeric", rank = "integer", worker = "integer", event = "character",
             transition = "character", firing = "integer", place = "character", tokens = "numeric",
             token = "numeric", peer = "integer", bytes = "numeric"),
  firings = c(firing = "integer", rank = "integer", worker = "integer", transition = "character", start = "numeric",
              end = "numeric", duration = "numeric", ready = "numeric", step = "numeric", kind = "character"),
  tokens = c(time = "numeric", rank = "integer", place = "character", change = "numeric", count = "numeric",
             step = "numeric", firing = "integer", token = "numeric", text = "character"),
  packets = c(from = "integer", to = "integer", place = "character", bytes = "numeric", sent = "numeric",
              received = "numeric", packet = "integer", tokens = "numeric", producer = "integer", consumer = "integer"),
  dependencies = c(producer = "integer", consumer = "integer", place = "character", tokens = "numeric",
                   delay = "numeric", packet = "integer"),
  subnets = c(subnet = "character", transition = "character"),
  causes = c(transition = "character", rank = "integer", activity = "character", lost = "numeric", waited = "numeric",
             mostly = "character"),
  what_if = c(change = "character", transition = "character", makespan = "numeric", gain = "numeric"),
  samples = c(time = "numeric", rank = "integer", firing = "integer", transition = "character", method = "character",
              file = "character", line = "integer", bytes = "numeric", stack = "character"),
  jvm = c(rank = "integer", ranks = "integer", kind = "character", name = "character", start = "numeric",
          end = "numeric"))

# Whether a column has whole numbers that R's own cannot hold exactly.
jeton_is_long <- function(texts) {
  long <- texts[which(nchar(texts) >= 16)]
  any(abs(as.numeric(grep("^-?[0-9]+$", long, value = TRUE))) >= 2^53)
}

# One table as a data frame. Its attribute "values" lists the columns of named values, and "long" those of them that
# have whole numbers of 2^53 or more. These stay texts, with all their digits.
jeton_read <- function(folder, table) {
  file <- file.path(folder, paste0(table, ".csv"))
  if (!file.exists(file)) stop(file, " is missing; `jeton export TRACE -o FOLDER` writes it", call. = FALSE)
  heads <- scan(file, "", sep = ",", quote = "\"", nlines = 1, na.strings = NULL, encoding = "UTF-8", quiet = TRUE)
  # Where a named value has the name of one of Jeton's columns, that column is called jeton.NAME.
  own <- ifelse(paste0("jeton.", heads) %in% heads, NA, sub("^jeton[.]", "", heads))
  classes <- unname(jeton_columns[[table]][own])
  values <- which(is.na(classes))
  classes[values] <- "character"
  rows <- read.csv(file, colClasses = classes, check.names = FALSE, encoding = "UTF-8", stringsAsFactors = FALSE)
  long <- integer()
  for (i in values) {
    converted <- type.convert(rows[[i]], as.is = TRUE)
    if (is.double(converted) && jeton_is_long(rows[[i]])) long <- c(long, i) else rows[[i]] <- converted
  }
  # A leading apostrophe only marks a text as a text.
  rows[] <- lapply(rows, function(column) if (is.character(column)) sub("^'", "", column) else column)
  structure(rows, values = heads[values], long = heads[long])
}

# One table of the parts of a resumed run, each part's times moved by its offset.
jeton_join <- function(folders, table, offsets) {
  parts <- lapply(folders, jeton_read, table)
  values <- unique(unlist(lapply(parts, attr, "values")))
  long <- unique(unlist(lapply(parts, attr, "long")))
  heads <- unique(unlist(lapply(parts, names)))
  own <- c("time", "start", "end", "ready", "sent", "received")
  times <- setdiff(intersect(heads, c(own, paste0("jeton.", own))), values)
  rows <- do.call(rbind, lapply(seq_along(parts), function(i) {
    part <- parts[[i]]
    for (name in setdiff(heads, names(part))) part[[name]] <- rep(NA, nrow(part))
    for (name in long) if (is.numeric(part[[name]])) part[[name]] <- ifelse(is.na(part[[name]]), NA, sprintf("%.0f", as.numeric(part[[name]])))
    for (name in times) part[[name]] <- part[[name]] + offsets[i]
    part[[if ("part" %in% heads) "jeton.part" else "part"]] <- rep(i, nrow(part))
    part
  }))
  structure(rows, values = values, long = long)
}

# A list of data frames. Leave "events" out to load a long run sooner. Several folders are the parts of a resumed run,
# in their order: each part's times then follow the last firing of the one before, and a column `part` tells them apart.
jeton_load <- function(folder = ".", tables = names(jeton_columns)) {
  if (length(folder) == 1) return(sapply(tables, function(table) jeton_read(folder, table), simplify = FALSE))
  spans <- vapply(folder, function(one) max(0, unlist(jeton_read(one, "firings")[c("start", "end")]), na.rm = TRUE), 0)
  sapply(tables, function(table) jeton_join(folder, table, unname(cumsum(c(0, spans)))), simplify = FALSE)
}

# The mean number of busy workers: a row for each of so many equal slices, and a column for each transition.
jeton_utilisation <- function(run, slices = 200) {
  firings <- run$firings[!is.na(run$firings$start), ]
  last <- max(1e-9, firings$start, firings$end, na.rm = TRUE)
  firings$end[is.na(firings$end)] <- last
  edges <- seq(0, last, length.out = slices + 1)
  since <- function(times) {
    times <- sort(times)
    before <- findInterval(edges, times)
    before * edges - c(0, cumsum(times))[before + 1]
  }
  busy <- vapply(split(firings[c("start", "end")], firings$transition),
                 function(one) diff(since(one$start) - since(one$end)) / (last / slices), numeric(slices))
  list(edges = edges, busy = matrix(pmax(busy, 0), slices, dimnames = list(NULL, colnames(busy))))
}

jeton_colours <- function(count) hcl.colors(max(count, 2), "Dark 3")[seq_len(count)]

jeton_nothing <- function(main, why) {
  plot.new()
  title(main)
  text(0.5, 0.5, why)
}

jeton_legend <- function(names, colours) {
  shown <- head(seq_along(names), 12)
  legend(par("usr")[2], grconvertY(1, "npc"), names[shown], fill = colours[shown], border = NA, bty = "n", xpd = NA)
}

jeton_plot_utilisation <- function(run, slices = 200, main = "Utilisation") {
  use <- jeton_utilisation(run, slices)
  if (ncol(use$busy) == 0) return(jeton_nothing(main, "No firing was timed."))
  workers <- sum(tapply(run$firings$worker, run$firings$rank, max) + 1)
  old <- par(mar = c(4, 5, 3, 9))
  on.exit(par(old))
  plot(NULL, xlim = range(use$edges), ylim = c(0, workers), xaxs = "i", las = 1, main = main,
       xlab = "time (s)", ylab = "busy workers")
  colours <- jeton_colours(ncol(use$busy))
  across <- rep(use$edges, each = 2)[-c(1, 2 * slices + 2)]
  below <- rep(0, 2 * slices)
  for (i in seq_along(colours)) {
    above <- below + rep(use$busy[, i], each = 2)
    polygon(c(across, rev(across)), c(above, rev(below)), col = colours[i], border = NA)
    below <- above
  }
  jeton_legend(colnames(use$busy), colours)
}

jeton_numbers <- function(rows) {
  Filter(function(name) is.numeric(rows[[name]]) || name %in% attr(rows, "long"), attr(rows, "values"))
}

# The names of the traced values that are numbers.
jeton_values <- function(run) unique(c(jeton_numbers(run$tokens), jeton_numbers(run$firings)))

# A traced value as time, rank and value: of the tokens that arrive, or else of the firings at their ends.
jeton_value <- function(run, name) {
  if (!name %in% jeton_values(run)) {
    stop("no traced number is called ", name, "; the tables have: ", toString(jeton_values(run)), call. = FALSE)
  }
  if (name %in% jeton_numbers(run$tokens)) {
    rows <- run$tokens[run$tokens$change > 0, ]
    time <- rows$time
  } else {
    rows <- run$firings
    time <- ifelse(is.na(rows$end), rows$start, rows$end)
  }
  points <- data.frame(time = time, rank = rows$rank, value = rows[[name]], stringsAsFactors = FALSE)
  points <- points[!is.na(points$time) & is.finite(as.numeric(points$value)), ]
  points[order(points$time), ]
}

# A line for each rank. Further arguments, such as ylim, go to plot.
jeton_plot_value <- function(run, name, main = name, xlim = NULL, ylim = NULL, ...) {
  found <- jeton_value(run, name)
  found$value <- as.numeric(found$value)
  if (nrow(found) == 0) return(jeton_nothing(main, "No value has a time."))
  if (is.null(xlim)) xlim <- range(0, found$time)
  if (is.null(ylim)) ylim <- range(found$value)
  old <- par(mar = c(4, 5, 3, 9))
  on.exit(par(old))
  plot(NULL, xlim = xlim, ylim = ylim, main = main, xlab = "time (s)", ylab = name, ...)
  ranks <- split(found, found$rank)
  colours <- jeton_colours(length(ranks))
  for (i in seq_along(ranks)) {
    lines(ranks[[i]]$time, ranks[[i]]$value, type = if (nrow(ranks[[i]]) > 1) "s" else "p", col = colours[i], lwd = 2)
  }
  jeton_legend(paste("rank", names(ranks)), colours)
}

# Opens a device for the format that the file's name ends in. Sizes are inches.
jeton_device <- function(file, width = 9, height = 7) {
  if (grepl("[.]png$", file, ignore.case = TRUE)) png(file, width, height, units = "in", res = 110)
  else pdf(file, width, height)
}

if (sys.nframe() == 0 && !interactive()) local({
  words <- commandArgs(trailingOnly = TRUE)
  script <- gsub("~+~", " ", sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE)), fixed = TRUE)
  folder <- if (length(words) >= 1) words[1] else dirname(c(script, ".")[1])
  file <- if (length(words) >= 2) words[2] else file.path(folder, "plots.pdf")
  run <- jeton_load(folder, c("firings", "tokens"))
  numbers <- jeton_values(run)
  name <- if (length(words) >= 3) words[3] else head(c(setdiff(numbers, c("task", "iteration")), numbers), 1)
  for (one in name) jeton_value(run, one)
  jeton_device(file, height = 3.5 * (1 + length(name)))
  par(mfrow = c(1 + length(name), 1))
  jeton_plot_utilisation(run)
  for (one in name) jeton_plot_value(run, one)
  dev.off()
  cat("Wrote", file, "\n")
})
