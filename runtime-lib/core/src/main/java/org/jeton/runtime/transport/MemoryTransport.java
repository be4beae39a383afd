package org.jeton.runtime.transport;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jeton.runtime.codec.Message;
import org.jspecify.annotations.Nullable;

/** Ranks in one JVM. Each has a linked mailbox that any sender appends to with one atomic swap. */
public final class MemoryTransport extends Transport {

    private final Mailbox[] mailboxes;

    /** The node last polled; its successor is the next packet. Only the receiver writes it. */
    private Node head;

    private MemoryTransport(int rank, Mailbox[] mailboxes) {
        super(rank, mailboxes.length, mailboxes.length);
        this.mailboxes = mailboxes;
        head = Objects.requireNonNull(mailboxes[rank].tail.get());
    }

    /** The connected ends, by rank. */
    public static List<Transport> connect(int size) {
        Mailbox[] mailboxes = new Mailbox[size];
        for (int rank = 0; rank < size; rank++) {
            mailboxes[rank] = new Mailbox();
        }
        List<Transport> ends = new ArrayList<>();
        for (int rank = 0; rank < size; rank++) {
            ends.add(new MemoryTransport(rank, mailboxes));
        }
        return ends;
    }

    @Override
    public void send(int target, Message message) {
        Mailbox mailbox = mailboxes[target];
        Node node = new Node(rank(), message.detached(spares()));
        Objects.requireNonNull(mailbox.tail.getAndSet(node)).next = node;
        mailbox.listener.run();
    }

    @Override
    protected @Nullable Packet receive() {
        Node node = head.next;
        if (node == null) {
            return null;
        }
        head = node;
        Message message = node.message;
        if (node.large) {
            node.message = Node.NOTHING;
        }
        return new Packet(node.source, message);
    }

    @Override
    public boolean mayHavePacket() {
        return head.next != null;
    }

    @Override
    public boolean onArrival(Runnable listener) {
        mailboxes[rank()].listener = listener;
        return true;
    }

    private static final class Mailbox {
        final AtomicReference<Node> tail = new AtomicReference<>(new Node(0, Node.NOTHING));
        volatile Runnable listener = () -> {};
    }

    private static final class Node {
        static final Message NOTHING = new Message(new byte[0], 0);

        /** The head lingers until the next packet. Clearing a small one would cost more than it frees. */
        static final int KEPT_BYTES = 1024;

        final int source;
        final boolean large;
        Message message;
        volatile @Nullable Node next;

        Node(int source, Message message) {
            this.source = source;
            this.message = message;
            large = message.size() > KEPT_BYTES;
        }
    }
}
