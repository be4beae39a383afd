package org.jeton.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import org.jeton.kernels.oclgrind.PluginCache;
import org.jeton.kernels.oclgrind.Toolchain;
import org.jeton.runtime.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cache, with a compiler that only copies the real plug-in. */
class PluginCacheTest {
    @TempDir
    Path folder;

    private PluginCache cache(String script) throws IOException {
        Path compiler = Files.writeString(folder.resolve("compiler"), "#!/bin/sh\n" + script + "\n");
        assertThat(compiler.toFile().setExecutable(true)).isTrue();
        Toolchain real = Toolchain.find();
        return new PluginCache(
                folder.resolve("a caché"), new Toolchain(compiler, real.headers(), real.oclgrind(), real.llvm()));
    }

    @Test
    void twoAtOnceLeaveOneSoundPluginAndADamagedOneIsMadeAgain() throws Exception {
        PluginCache cache = cache("case \"$*\" in *'-o plugin') cp '" + Bench.plugin() + "' plugin;; esac");
        Phaser both = new Phaser(2);
        Callable<Path> get = () -> cache.get(both::arriveAndAwaitAdvance);
        Path plugin;
        try (ExecutorService threads = Executors.newFixedThreadPool(2)) {
            List<Future<Path>> results = threads.invokeAll(List.of(get, get));
            plugin = results.getFirst().get();
            assertThat(results.getLast().get()).isEqualTo(plugin);
        }
        assertThat(plugin.getParent().toFile().list())
                .containsExactly(plugin.getFileName().toString());

        AtomicInteger compilations = new AtomicInteger();
        assertThat(cache.get(compilations::incrementAndGet)).isEqualTo(plugin);
        assertThat(compilations).hasValue(0);
        Files.write(plugin, new byte[0]);
        assertThat(cache.get(compilations::incrementAndGet)).hasSameBinaryContentAs(Bench.plugin());
        assertThat(compilations).hasValue(1);
    }

    @Test
    void aCompilersErrorIsShownAndLeavesNothing() throws Exception {
        assertThatThrownBy(() -> cache("echo 'no such member'; exit 1").get(() -> {}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("Oclgrind 21.10", "no such member");
        assertThat(folder.resolve("a caché")).isEmptyDirectory();
    }
}
