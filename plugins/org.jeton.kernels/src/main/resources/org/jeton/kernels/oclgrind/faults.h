// Collects what is wrong with a launch: one fault for each kind, buffer and pair of lines.
#pragma once

#include <map>
#include <set>

#include "code.h"
#include "ids.h"

namespace jeton {

// Some work-items, and what they do at a segment.
struct Party {
    unsigned segment = 0;
    const char* action = "";
    std::vector<uint64_t> items = {};
};

struct Fault {
    const char* kind;
    const char* cause;
    Party first;
    Party second = {};
    std::string buffer = "";
    const char* space = "";
    int64_t index = 0;
    uint64_t length = 0;
    std::map<unsigned, std::set<uint64_t>> involved = {}; // By segment.
};

class Faults {
public:
    explicit Faults(const Code& code) : code(&code) {}

    // The first fault of a key is its example. The others only add their work-items.
    void add(const Fault& fault) {
        auto one = lineOf(fault.first);
        auto other = fault.second.items.empty() ? one : lineOf(fault.second);
        auto [entry, added] =
            numbers.try_emplace({fault.kind, fault.buffer, std::min(one, other), std::max(one, other)}, all.size());
        if (added) {
            all.push_back(fault);
        }
        for (const Party* party : {&fault.first, &fault.second}) {
            for (uint64_t item : party->items) {
                all[entry->second].involved[party->segment].insert(item);
            }
        }
    }

    const std::vector<Fault>& list() const { return all; }

private:
    using Line = std::pair<int, unsigned>;

    const Code* code;
    std::map<std::tuple<std::string, std::string, Line, Line>, size_t> numbers;
    std::vector<Fault> all;

    Line lineOf(const Party& party) const {
        const Place& place = code->segments[party.segment].place;
        return {place.piece, place.line};
    }
};

} // namespace jeton
