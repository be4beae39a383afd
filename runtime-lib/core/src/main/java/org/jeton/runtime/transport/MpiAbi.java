package org.jeton.runtime.transport;

import java.lang.foreign.SymbolLookup;
import org.jeton.runtime.BadInputException;

/** The binary interfaces that MPI libraries have. Handles are passed as {@code long}s, which suits all on 64 bits. */
enum MpiAbi {
    OPEN_MPI(-1, -1, 0, 4),
    MPICH(-2, -1, 8, 12),
    STANDARD(-1, -2, 0, 4);

    final int anySource;
    final int anyTag;

    /** Offsets in {@code MPI_Status}. */
    final int sourceOffset;

    final int tagOffset;

    MpiAbi(int anySource, int anyTag, int sourceOffset, int tagOffset) {
        this.anySource = anySource;
        this.anyTag = anyTag;
        this.sourceOffset = sourceOffset;
        this.tagOffset = tagOffset;
    }

    static MpiAbi of(SymbolLookup library) {
        if (library.find("ompi_mpi_comm_world").isPresent()) {
            return OPEN_MPI;
        }
        // The standard interface has no Fortran handles, and MPICH's own always has these.
        boolean mpich = library.find("MPIR_Dup_fn").isPresent();
        if (library.find("MPI_Abi_get_version").isPresent()) {
            return mpich && library.find("MPI_Status_c2f").isPresent() ? MPICH : STANDARD;
        }
        if (mpich) {
            return MPICH;
        }
        // Drafts of the standard interface have the same file name, but other constants. A wrong handle would crash the
        // JVM.
        throw new BadInputException(
                "the MPI library has the binary interface of neither Open MPI, MPICH nor MPI 5; set "
                        + MpiInstallation.LIBRARY_VARIABLE + " to the libmpi that belongs to your mpirun");
    }

    long world(SymbolLookup library) {
        return switch (this) {
            case OPEN_MPI -> library.findOrThrow("ompi_mpi_comm_world").address();
            case MPICH -> 0x44000000;
            case STANDARD -> 0x101;
        };
    }

    long byteType(SymbolLookup library) {
        return switch (this) {
            case OPEN_MPI -> library.findOrThrow("ompi_mpi_byte").address();
            case MPICH -> 0x4c00010d;
            case STANDARD -> 0x247;
        };
    }

    int threadSerialized() {
        return this == STANDARD ? 2048 : 2;
    }
}
