/**
 * Records a run. This is the format of a trace; {@code org.jeton.tracelog} describes how a reader orders its steps.
 *
 * <h2>The file</h2>
 *
 * <p>A trace is one file: the eight characters {@code JETONTRC}, the version in four bytes, and then blocks.
 * Fixed-width numbers are big-endian. A text is its length in four bytes and its UTF-8; a list is its length in four
 * bytes and its elements.
 *
 * <p>A block is its kind (1 byte), its rank or -1 (4), the length of its payload (4, at most 256 MiB), the CRC-32C of
 * those nine bytes and the payload (4), and the payload. A reader stops at the first block that is cut or fails its
 * check, and skips kinds that it does not know.
 *
 * <ul>
 *   <li><b>1 header.</b> Comes first. The net's name, file name, path and text, the back end, the start in
 *       milliseconds since 1970, each rank's host, the workers a rank, the net's outline, its files, its jars' paths,
 *       and since version 3 the name and text of each file of modules. See {@code TraceHeader} and {@code Outline}.
 *   <li><b>2 parameters.</b> The list of the parameters' names, and that of their values, defaults included.
 *   <li><b>3 steps.</b> Whole records of one rank, which go on from its last such block.
 *   <li><b>4 clock.</b> Three numbers of 8 bytes, in nanoseconds: a time on the rank's clock, what to add to it to get
 *       the time where the trace is written, and the most by which that is wrong. A rank without any shares that
 *       clock.
 *   <li><b>5 closed.</b> The time on the rank's clock (8 bytes). None of its steps before then is missing, and none
 *       follows.
 *   <li><b>6 end.</b> The exit code (4 bytes) and the text that the run ended with.
 *   <li><b>7 devices.</b> From version 2: the list of the rank's devices' names. They are its workers after those of
 *       the CPU.
 *   <li><b>8 activities.</b> From version 2, in the numbers of records: for each copy or kernel its worker, its kind
 *       (0 upload, 1 kernel, 2 download), its signed start on the rank's clock, its nanoseconds, its bytes or
 *       work-items, and its name as a value.
 *   <li><b>9 machine.</b> In any version: two times on the rank's clock (8 bytes each), between which it was measured;
 *       then for each value its quantity (a length of 2 bytes and the name of a {@code Quantity}), its core or GPU (2
 *       bytes), and a {@code float}: a share, or bytes.
 *   <li><b>10 journal.</b> From version 3, in the numbers of records: a journal's index, and then its entries. Before
 *       each comes its number, less that of the one before in this block.
 *   <li><b>11 initialiser.</b> From version 3: the length of a name as a number, its UTF-8, and an entry. The name is
 *       a class's, that with {@code #} and a method for a parameter's default, or empty for the rank's set-up.
 *   <li><b>12 resource.</b> From version 3: the name of a class-path resource that the code has asked for, as a text.
 *   <li><b>13 failed start.</b> From version 3, and empty: the rank failed before it had its initial tokens.
 *   <li><b>14 printed.</b> From version 3, once for each process: the sum of its standard output's bytes as
 *       {@code Checksums} has it (4 bytes), and whether a thread that is no worker wrote any (1).
 *   <li><b>15 groups.</b> From version 3, for each transition with {@code within}, in 4 bytes each: its index, the
 *       number of the {@code group} statement from 1, and the first member and the size of the rank's group.
 *   <li><b>16 waits.</b> From version 3, timed records of one rank.
 *   <li><b>17 usage.</b> From version 3, once for each process, under its first rank: its ranks and its cores (4 bytes
 *       each), and the nanoseconds of its pauses, of its workers' waiting for a core and, optionally, of its JIT (8 each).
 *   <li><b>18 profile.</b> From version 3, timed records of one process, under its first rank.
 *   <li><b>19 resumed.</b> From version 3, and empty: the initial record is the state of a checkpoint.
 *   <li><b>20 packing.</b> From version 3, in the numbers of records: for each finish of a timed transition that sends packets or
 *       is collective, unless it quits, the nanoseconds of its code that went to packing tokens. A predicted run has none.
 * </ul>
 *
 * <p>A trace is <b>whole</b> if every rank has closed and the exit code is 0 or 3. Otherwise it is <b>cut</b>.
 *
 * <h2>Records</h2>
 *
 * <p>A record is made of numbers of seven bits a byte, lowest first, with the top bit set in all bytes but the last. A
 * <i>signed</i> one is {@code n << 1 ^ n >> 63}. <i>Elapsed</i> is the nanoseconds since the rank's last recorded
 * time. A record starts with its kind:
 *
 * <ul>
 *   <li><b>0 worker.</b> The worker of the starts and finishes from here on; at first 0. It is no step.
 *   <li><b>1 initial.</b> The rank's first record, and no step. The signed time on its clock, the size of every place,
 *       and labels.
 *   <li><b>2 receive.</b> Elapsed, the source, the sending transition, the place, the number of tokens, and labels.
 *   <li><b>3 finish.</b> The transition's {@code end} values, its outputs, and labels.
 *   <li><b>4 timed finish.</b> Elapsed, then as 3. A finish that sends a packet is always timed.
 *   <li><b>5 quit.</b> As 4, for a firing that quits.  Its packets are not sent.
 *   <li><b>6 under way.</b> From version 3, for a firing that has started before a checkpoint: elapsed, its transition,
 *       and start values. It counts as a start that takes no token.
 *   <li><b>8 + t.</b> A start of transition t: elapsed if the outline calls it timed, its inputs, and its start
 *       values.
 * </ul>
 *
 * <p><b>Inputs.</b> The tokens of one place on one rank are numbered from 0 as they arrive. For each input line in
 * order comes its number of tokens if it is <i>counted</i>; else that is 1. If its place is <i>indexed</i>, each token
 * follows as a signed number: its own, less the number of tokens that had left the place before this step. In any
 * other place, the lines of one start pick consecutive tokens from the front.
 *
 * <p><b>Outputs.</b> For each output line in order: nothing for {@code ONE}; 0 or 1 for {@code OPTIONAL} and
 * {@code SHARED}; and for {@code ADDRESSED} the number of tokens and, unless that is 0, the number of targets, each
 * target, and, if any is another rank, the packet's bytes. Every mention of a target gets all the tokens: the own rank
 * at once, another as one packet.
 *
 * <p><b>Labels.</b> For each token that came to a traced place in this record, in their order, come the place's named
 * values, or the display text as one value if it has none. Initial tokens come place by place.
 *
 * <p><b>Values.</b> A value is 0 (missing), 1 (false), 2 (true), 3 and a signed number, 4 and the bits of a
 * {@code double} with their bytes reversed, or 5, a length and that many bytes of UTF-8.
 *
 * <h2>Journals</h2>
 *
 * <p>Journal 0 is of a rank's receives and journal w + 1 of the firings of its worker w; each numbers those from 1. A
 * part of a step has an entry only if it read, printed or packed something. An entry starts with a byte. Its two
 * lowest bits are the part: 0 the match with the start values, 1 the code with the output lines, 2 the finish, 3 a
 * receive.
 *
 * <ul>
 *   <li><b>Bit 4.</b> A number: an initialiser's seed, or how many earlier matches drew random numbers and failed. The
 *       seed of the set-up is the rank's.
 *   <li><b>Bit 8.</b> The checksum of the output, in 4 bytes.
 *   <li><b>Bit 16.</b> The checksum of the packets, the parts of collectives and the targets, in 4 bytes. See
 *       {@code Checksums}.
 *   <li><b>Bit 32.</b> The readings' length in bytes, and runs of equal readings: 4 × their count + their source, and
 *       the signed change from that source's run before, or from 0. The sources are 0 {@code nanoTime}, 1
 *       {@code currentTimeMillis}, 2 nanoseconds since 1970, and 3 the seed of a {@code SecureRandom}.
 *   <li><b>Bit 64.</b> Nothing. A thread that is no worker printed meanwhile.
 *   <li><b>Bit 128.</b> Nothing. The code threw.
 * </ul>
 *
 * <p>A part's random numbers come from a {@code SplittableRandom} whose seed mixes the rank's with the journal, the
 * number and the part; see {@code StepJournal}.
 *
 * <h2>Timed records</h2>
 *
 * <p>They are in the numbers of records. Each starts with its kind and its signed time on the rank's clock, less that
 * of the record before in this block.
 *
 * <ul>
 *   <li><b>Waits, 0 arrival.</b> Nothing. The code of the rank's next timed collective firing has run.
 *   <li><b>Waits, 1 + t hold.</b> Its nanoseconds, and the rank whose full window has held transition t until now.
 *   <li><b>Profile, 0 frame.</b> Its method and its file as values, and its line. Frames and calls are each numbered
 *       from 0 in their process.
 *   <li><b>Profile, 1 call.</b> The call that leads to it plus 1, and its frame.
 *   <li><b>Profile, 2 sample, 3 allocation.</b> The rank, the worker and the transition, each plus 1 or 0 if unknown;
 *       the innermost call; and an allocation's bytes.
 *   <li><b>Profile, 4 pause, 5 compilation.</b> Its nanoseconds, the process's ranks, and its name as a value.
 * </ul>
 *
 * <h2>The net's files</h2>
 *
 * <p>The header has them as a length and these bytes: the lists of the {@code sources} folders and of the jars, one
 * from Maven as {@code maven:} and its file name, a list of names, and each of those files' length and content. From
 * version 3 only source code is among them, and a second list of names follows, then each one's SHA-256 as a text. A
 * name starts with {@code sources/}, {@code kernels/} or {@code libraries/}. Versions 1 and 2 also hold resources and
 * jars.
 */
@NullMarked
package org.jeton.runtime.trace;

import org.jspecify.annotations.NullMarked;
