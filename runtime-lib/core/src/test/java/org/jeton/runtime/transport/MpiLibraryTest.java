package org.jeton.runtime.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jeton.runtime.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MpiLibraryTest {
    @TempDir
    Path folder;

    private static MpiAbi abiWith(String... symbols) {
        return MpiAbi.of(name -> List.of(symbols).contains(name) ? Optional.of(MemorySegment.NULL) : Optional.empty());
    }

    @Test
    void anInterfaceIsKnownByItsSymbolsOrRefused() {
        assertThat(abiWith("ompi_mpi_comm_world")).isEqualTo(MpiAbi.OPEN_MPI);
        assertThat(abiWith("MPIR_Dup_fn", "MPI_Status_c2f")).isEqualTo(MpiAbi.MPICH);
        assertThat(abiWith("MPIR_Dup_fn", "MPI_Status_c2f", "MPI_Abi_get_version"))
                .isEqualTo(MpiAbi.MPICH);
        assertThat(abiWith("MPI_Abi_get_version")).isEqualTo(MpiAbi.STANDARD);
        assertThatThrownBy(() -> abiWith("MPI_Init", "MPI_Status_c2f")).isInstanceOf(BadInputException.class);
    }

    @Test
    void theLibraryIsFoundBesideTheLauncherThatHasStartedTheRank() throws IOException, InterruptedException {
        assumeTrue(System.getenv(MpiInstallation.LIBRARY_VARIABLE) == null);
        Path proxy = Files.createDirectory(folder.resolve("bin")).resolve("hydra_pmi_proxy");
        Path library =
                Files.createFile(Files.createDirectory(folder.resolve("lib")).resolve("libmpi.so.0"));
        assertThat(new ProcessBuilder("cp", "/bin/sh", proxy.toString()).start().waitFor())
                .isZero();
        Process launcher = new ProcessBuilder(proxy.toString(), "-c", "/bin/sh -c 'echo $$; read line'; :").start();
        try (OutputStream _ = launcher.getOutputStream()) {
            ProcessHandle rank = ProcessHandle.of(
                            Long.parseLong(launcher.inputReader().readLine()))
                    .orElseThrow();
            String found = MpiInstallation.library(
                    List.of(MpiInstallation.launcherOf(rank).orElseThrow()), List.of("libmpi.so.12", "libmpi.so.0"));
            assertThat(Path.of(found).toRealPath()).isEqualTo(library.toRealPath());
        }
        launcher.waitFor();
    }
}
