package org.jeton.tracelog.export;

import java.util.List;
import java.util.Locale;

/** The CSV tables, each with its fixed columns and the optional ones that follow them. Named values come last. */
enum CsvTable {
    EVENTS("step,time,rank,worker,event,transition,firing,place,tokens", "token,peer,bytes"),
    FIRINGS("firing,rank,worker,transition,start,end", "duration,ready,step,kind"),
    TOKENS("time,rank,place,change,count", "step,firing,token,text"),
    PACKETS("from,to,place,bytes,sent,received", "packet,tokens,producer,consumer"),
    DEPENDENCIES("producer,consumer,place", "tokens,delay,packet"),
    SUBNETS("subnet,transition", ""),
    CAUSES("transition,rank,activity,lost,waited,mostly", ""),
    WHAT_IF("change,transition,makespan,gain", ""),
    SAMPLES("time,rank,firing,transition,method,file,line,bytes,stack", ""),
    JVM("rank,ranks,kind,name,start,end", "");

    private final String fixed;
    private final String extras;

    CsvTable(String fixed, String extras) {
        this.fixed = fixed;
        this.extras = extras;
    }

    String file() {
        return name().toLowerCase(Locale.ROOT) + ".csv";
    }

    /** How the file begins. */
    String opening() {
        return fixed;
    }

    List<String> fixed() {
        return List.of(fixed.split(","));
    }

    List<String> extras() {
        return extras.isEmpty() ? List.of() : List.of(extras.split(","));
    }
}
