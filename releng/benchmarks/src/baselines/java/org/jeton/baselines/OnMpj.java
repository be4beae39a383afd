package org.jeton.baselines;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import mpi.MPI;

/** MPJ Express on two JVMs, with the least launcher that starts them: {@code PATTERN DOUBLES ROUNDS} or {@code heat SIDE STEPS}. */
public record OnMpj(int rank) implements Peer {
    public static void main(String[] words) throws Throwable {
        if (!Character.isDigit(words[0].charAt(0))) {
            launch(words);
            return;
        }
        String[] own = MPI.Init(words);
        OnMpj peer = new OnMpj(MPI.COMM_WORLD.Rank());
        if (own[0].equals("heat")) {
            Heat.run(peer, own);
        } else {
            double micros = new MpjPatterns(Integer.parseInt(own[1])).time(own[0], Integer.parseInt(own[2]));
            System.out.print(peer.rank == 0 ? micros + "\n" : "");
        }
        MPI.Finalize();
    }

    private static void launch(String[] words) throws IOException, InterruptedException {
        try (ServerSocket server = new ServerSocket(0, 2, InetAddress.getLoopbackAddress())) {
            String settings =
                    "#Number of Processes;2;#Protocol Switch Limit;131072;#Server Name;127.0.0.1;#Server Port;"
                            + server.getLocalPort();
            List<Process> ranks = new ArrayList<>();
            for (String rank : List.of("0", "1")) {
                List<String> command = new ArrayList<>(List.of(
                        System.getProperty("java.home") + "/bin/java",
                        "-XX:+UseParallelGC",
                        "-XX:+UseTransparentHugePages",
                        "-XX:InitialRAMPercentage=2",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OnMpj.class.getName(),
                        rank,
                        settings,
                        "niodev"));
                command.addAll(List.of(words));
                ranks.add(new ProcessBuilder(command).inheritIO().start());
            }
            List<Socket> sockets = List.of(server.accept(), server.accept());
            String[] peers = new String[2];
            for (Socket socket : sockets) {
                DataInputStream in = new DataInputStream(socket.getInputStream());
                in.readUTF();
                int writePort = in.readInt();
                int readPort = in.readInt();
                int rank = in.readInt();
                peers[rank] = "127.0.0.1@" + readPort + "@" + writePort + "@" + rank;
            }
            for (Socket socket : sockets) {
                new DataOutputStream(socket.getOutputStream()).writeUTF("#Peer Information;" + String.join(";", peers));
            }
            System.exit(Math.max(ranks.get(0).waitFor(), ranks.get(1).waitFor()));
        }
    }

    @Override
    public void exchange(double[] top, double[] bottom, double[] above, double[] below) {
        MPI.COMM_WORLD.Send(bottom, 0, bottom.length, MPI.DOUBLE, 1 - rank, 0);
        MPI.COMM_WORLD.Send(top, 0, top.length, MPI.DOUBLE, 1 - rank, 1);
        MPI.COMM_WORLD.Recv(above, 0, above.length, MPI.DOUBLE, 1 - rank, 0);
        MPI.COMM_WORLD.Recv(below, 0, below.length, MPI.DOUBLE, 1 - rank, 1);
    }

    @Override
    public void barrier() {
        MPI.COMM_WORLD.Barrier();
    }
}
