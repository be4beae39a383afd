// Explores primes.trace in the present folder, and leaves a picture, a board and a report there.
var run = Analysis.open(Path.of("primes.trace"));
run.diagnosis().forEach(System.out::println);

// A view of one transition's durations, and the slowest of its firings.
var search = View.of(Selection.of(new Subject(Subject.Type.TRANSITION, "search")));
var slowest = run.firings(search).max(Comparator.comparingLong(Analysis.Firing::duration)).orElseThrow();
System.out.println("slowest of " + run.firings(search).count() + " searches: task " + slowest.values().get("task"));

// That task's way through the net, and the arcs that feed the transition.
var task = View.of(Selection.of(new Subject(Subject.Type.TASK, slowest.values().get("task"))));
var inputs = run.follow(search, Relation.INPUT_ARCS).orElseThrow();
System.out.println(inputs.title());

run.draw(search.as(Kind.HISTOGRAM).with(Option.SCALE, "log"), run.range(), Path.of("search.png"));
var board = Board.of(View.of(Kind.WORKERS), search.with(Option.COLOUR, "worker"), inputs, task);
board.save(Path.of("search.board"));
run.report(board, Path.of("search.html"));
/exit
