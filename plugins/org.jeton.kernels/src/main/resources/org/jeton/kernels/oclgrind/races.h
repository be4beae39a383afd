// Remembers who has accessed each word of a buffer, and tells which of those accesses a new one races with.
#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <memory>

#include "job.h"

namespace jeton {

// Numbers for the sets of locks that work-items hold; 0 is the empty set. A lock is a word that an atomic exchange has changed
// from zero, until the same work-item makes it zero again.
class Locks {
public:
    uint32_t with(uint32_t set, const void* lock) {
        std::vector<const void*> locks = sets[set];
        if (locks.size() == MOST_HELD) {
            locks.erase(locks.begin());
        }
        locks.push_back(lock);
        return numberOf(locks);
    }

    uint32_t without(uint32_t set, const void* lock) {
        std::vector<const void*> locks = sets[set];
        locks.erase(std::remove(locks.begin(), locks.end(), lock), locks.end());
        return numberOf(locks);
    }

    bool overlap(uint32_t a, uint32_t b) const {
        return a && b && std::find_first_of(sets[a].begin(), sets[a].end(), sets[b].begin(), sets[b].end()) != sets[a].end();
    }

private:
    static constexpr size_t MOST_HELD = 4;

    std::vector<std::vector<const void*>> sets{1};
    std::map<std::vector<const void*>, uint32_t> numbers{{{}, 0}};

    uint32_t numberOf(const std::vector<const void*>& locks) {
        auto [entry, added] = numbers.try_emplace(locks, sets.size());
        if (added) {
            sets.push_back(locks);
        }
        return entry->second;
    }
};

// An access to some bytes of one 4-byte word.
struct Access {
    uint64_t item;
    uint32_t group;
    uint32_t epoch; // How many barriers with a fence for this memory its group had passed.
    uint32_t value;
    uint32_t locks;
    uint32_t next;
    uint32_t segment : 24;
    uint32_t bytes : 4;
    uint32_t writes : 1;
    uint32_t atomic : 1;
    uint32_t varied : 1;  // It stands for writes of more than one value.
    uint32_t guesses : 1; // A read that a compare-and-swap checks, so that an atomic function may come between.
};

class Shadow {
public:
    // Calls back for each earlier access that races with this one, and tells whether it took more memory.
    template <typename Race>
    bool add(uint64_t word, Access access, const Locks& locks, bool sameValueRaces, Race race) {
        uint32_t& head = headOf(word);
        Access* own = nullptr;
        Access* stale = nullptr;
        Access* peer = nullptr;
        Access* stranger = nullptr;
        int peers = 0;
        int strangers = 0;
        for (uint32_t at = head; at != 0; at = accesses[at - 1].next) {
            Access& old = accesses[at - 1];
            if (conflict(old, access, sameValueRaces) && !locks.overlap(old.locks, access.locks)) {
                race(old);
            }
            if (old.segment != access.segment || old.bytes != access.bytes || old.writes != access.writes) {
                continue;
            }
            if (old.group != access.group) {
                stranger = strangers++ == 0 ? &old : stranger;
            } else if (old.epoch != access.epoch) {
                stale = &old;
            } else if (old.item == access.item) {
                own = &old;
            } else {
                peer = &old;
                peers++;
            }
        }
        // Of one instruction's accesses, two by this group and one by another are enough to meet every later race.
        if (own || peers > 1) {
            Access& kept = own ? *own : *peer;
            kept.varied |= kept.value != access.value;
            kept.locks = access.locks == 0 ? 0 : kept.locks;
            return false;
        }
        Access* spare = stale ? stale : strangers > 1 ? stranger : nullptr;
        access.next = spare ? spare->next : head;
        if (spare) {
            *spare = access;
        } else {
            accesses.push_back(access);
            head = accesses.size();
        }
        return !spare;
    }

private:
    static constexpr uint64_t PAGE_WORDS = 256;

    std::unordered_map<uint64_t, std::array<uint32_t, PAGE_WORDS>> heads;
    std::deque<Access> accesses;

    uint32_t& headOf(uint64_t word) { return heads[word / PAGE_WORDS][word % PAGE_WORDS]; }

    static bool conflict(const Access& old, const Access& now, bool sameValueRaces) {
        unsigned common = old.bytes & now.bytes;
        if (!common || old.item == now.item || !(old.writes || now.writes) ||
            ((old.atomic || old.guesses) && (now.atomic || now.guesses)) || (old.group == now.group && old.epoch != now.epoch)) {
            return false;
        }
        if (sameValueRaces || !old.writes || !now.writes || old.atomic || now.atomic || old.varied) {
            return true;
        }
        for (int byte = 0; byte < 4; byte++) {
            if (common >> byte & 1 && (old.value ^ now.value) >> 8 * byte & 0xff) {
                return true;
            }
        }
        return false;
    }
};

} // namespace jeton
