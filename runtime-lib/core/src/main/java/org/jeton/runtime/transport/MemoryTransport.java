package org.jeton.runtime.transport;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import org.jeton.runtime.codec.Message;
import org.jspecify.annotations.Nullable;

/** Ranks in one JVM. Each has a linked mailbox that any sender appends to with one atomic swap. */
public final class MemoryTransport extends Transport {
    private final Mailbox[] mailboxes;
    private final Mailbox own;

    private MemoryTransport(int rank, Mailbox[] mailboxes) {
        super(rank, mailboxes.length, mailboxes.length);
        this.mailboxes = mailboxes;
        own = mailboxes[rank];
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
        mailbox.ends.getAndSet(Mailbox.TAIL, node).next = node;
        mailbox.listener.run();
    }

    @Override
    protected @Nullable Packet receive() {
        Node head = own.ends.getPlain(Mailbox.HEAD);
        Node node = head.next;
        if (node == null) {
            return null;
        }
        own.ends.setPlain(Mailbox.HEAD, node);
        // A dead node in the old generation would keep all later ones from the young generation's collections.
        // It links to itself, since another thread may still take it for the head.
        Node.NEXT.lazySet(head, head);
        Message message = node.message;
        if (node.large) {
            node.message = Node.NOTHING;
        }
        return new Packet(node.source, message);
    }

    @Override
    public boolean mayHavePacket() {
        return own.ends.get(Mailbox.HEAD).next != null;
    }

    @Override
    public boolean onArrival(Runnable listener) {
        own.listener = listener;
        return true;
    }

    private static final class Mailbox {
        /** The node last polled, whose successor is the next packet, and the last node. Each has cache lines to itself. */
        static final int HEAD = 32;

        static final int TAIL = 2 * HEAD;

        final AtomicReferenceArray<Node> ends = new AtomicReferenceArray<>(3 * HEAD);
        volatile Runnable listener = () -> {};

        Mailbox() {
            ends.set(HEAD, new Node(0, Node.NOTHING));
            ends.set(TAIL, ends.get(HEAD));
        }
    }

    private static final class Node {
        static final Message NOTHING = new Message(new byte[0], 0);
        static final AtomicReferenceFieldUpdater<Node, @Nullable Node> NEXT =
                AtomicReferenceFieldUpdater.newUpdater(Node.class, Node.class, "next");

        /** The head lingers until the next packet. Clearing a small one would cost more than it frees. */
        static final int KEPT_BYTES = 1024;

        final int source;
        final boolean large;
        Message message;
        volatile @Nullable Node next;

        Node(int source, Message message) {
            this.source = source;
            this.message = message;
            large = message.length() > KEPT_BYTES || !message.blocks().isEmpty();
        }
    }
}
