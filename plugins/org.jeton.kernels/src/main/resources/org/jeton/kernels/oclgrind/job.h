// One launch to inspect, as Jeton's class Job writes it.
#pragma once

#include <array>
#include <vector>

#include "wire.h"

namespace jeton {

using Triple = std::array<uint64_t, 3>;

struct Argument {
    enum Passing { Value, Local, Buffer } passing;
    std::string name;
    uint64_t element;
    uint64_t bytes;
    uint64_t owner;    // The first argument that is the same buffer.
    std::string value; // Of a buffer that is an image: its type, format and sizes.
};

// Ends an inspection without a verdict.
struct Stop {
    const char* reason;
};

struct Job {
    std::string kernel;
    uint64_t dimensions;
    Triple size;
    Triple groupSize;
    uint64_t width;
    uint64_t budget;
    bool elseFirst;
    bool sameValueRaces;
    bool unfolded;
    std::vector<std::pair<uint64_t, uint64_t>> groups; // The first and the last of each run.
    std::vector<Argument> arguments;

    explicit Job(Wire& wire) : kernel(wire.text()), dimensions(wire.number()) {
        for (int i = 0; i < 3; i++) {
            size[i] = wire.number();
            groupSize[i] = wire.number();
        }
        width = wire.number();
        budget = wire.number();
        elseFirst = wire.number();
        sameValueRaces = wire.number();
        unfolded = wire.number();
        groups.resize(wire.number());
        for (auto& run : groups) {
            run.first = wire.number();
            run.second = wire.number();
        }
        for (uint64_t left = wire.number(); left > 0; left--) {
            arguments.push_back(
                {Argument::Passing(wire.number()), wire.text(), wire.number(), wire.number(), wire.number(), wire.text()});
        }
    }

    Triple groupCounts() const { return {size[0] / groupSize[0], size[1] / groupSize[1], size[2] / groupSize[2]}; }
};

// The coordinates of a number, of which the first changes fastest.
inline Triple coordinates(uint64_t number, const Triple& size) {
    return {number % size[0], number / size[0] % size[1], number / size[0] / size[1]};
}

} // namespace jeton
