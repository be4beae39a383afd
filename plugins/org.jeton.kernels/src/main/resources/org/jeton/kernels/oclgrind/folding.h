// Folds each work-item's segments, as they come, into a tree along its loops. Equal trees are one node, so two work-items ran
// the same instructions exactly if they end with the same root.
#pragma once

#include <algorithm>

#include "code.h"
#include "job.h"

namespace jeton {

// A node, so many times in a row.
struct Part {
    uint32_t node;
    uint32_t count;

    bool operator==(const Part& other) const { return node == other.node && count == other.count; }
};

using Parts = std::vector<Part>;

struct Node {
    enum Shape { Root, Loop, Pattern, Lap } shape;
    int loop;
    Parts parts;

    bool operator==(const Node& other) const { return shape == other.shape && loop == other.loop && parts == other.parts; }
};

// All nodes of a launch. The numbers below theirs are the code's leaves.
class Forest {
public:
    explicit Forest(const Code& code) : leaves(code.segmentOfLeaf.size()) {}

    bool isLeaf(uint32_t number) const { return number < leaves; }

    const Node& operator[](uint32_t number) const { return *nodes[number - leaves]; }

    uint32_t intern(Node::Shape shape, int loop, const Parts& parts) {
        auto [entry, added] = numbers.try_emplace(Node{shape, loop, parts}, leaves + nodes.size());
        if (added) {
            nodes.push_back(&entry->first);
            weight += parts.size() + NODE_WEIGHT;
        }
        return entry->second;
    }

    bool isFull() const { return weight > MOST_WEIGHT; }

private:
    static constexpr size_t NODE_WEIGHT = 12;
    static constexpr size_t MOST_WEIGHT = 48 << 20;

    struct Hash {
        size_t operator()(const Node& node) const {
            uint64_t hash = node.shape;
            for (Part part : node.parts) {
                hash = (hash ^ hash >> 29 ^ part.node ^ uint64_t(part.count) << 32) * 0x9E3779B97F4A7C15;
            }
            return hash;
        }
    };

    uint32_t leaves;
    size_t weight = 0;
    std::unordered_map<Node, uint32_t, Hash> numbers;
    std::vector<const Node*> nodes;
};

class Trace {
public:
    // Before a segment that starts a block, at a depth of calls.
    void enter(const Code& code, Forest& forest, const Segment& segment, size_t depth) {
        while (frames.size() > 1 &&
               (frames.back().depth > depth || (frames.back().depth == depth && !code.isInside(segment, frames.back().loop)))) {
            leaveLoop(forest);
        }
        if (segment.startsLap && frames.back().loop == segment.loop && frames.back().depth == depth) {
            endLap(forest);
        } else if (segment.startsLap) {
            frames.push_back({segment.loop, depth});
        }
    }

    void add(uint32_t leaf) { frames.back().lap.push_back({leaf, 1}); }

    // The root of what has run so far.
    uint32_t root(Forest& forest) const {
        Trace rest = *this;
        while (rest.frames.size() > 1) {
            rest.leaveLoop(forest);
        }
        return forest.intern(Node::Root, -1, rest.frames[0].lap);
    }

    // Whether two work-items at one place are in the same lap of each loop around it.
    bool isAbreast(const Trace& other) const {
        return std::equal(frames.begin(), frames.end(), other.frames.begin(), other.frames.end(),
                          [](const Frame& a, const Frame& b) { return a.count == b.count; });
    }

private:
    static constexpr size_t LONGEST_PATTERN = 16;

    struct Frame {
        int loop = -1;
        size_t depth = 0;
        uint64_t count = 0;
        Parts laps = {};
        Parts lap = {};
    };

    std::vector<Frame> frames{1};

    void endLap(Forest& forest) {
        Frame& frame = frames.back();
        if (!frame.laps.empty() && frame.laps.back().count < INT32_MAX && forest[frame.laps.back().node].parts == frame.lap) {
            frame.laps.back().count++;
        } else {
            frame.laps.push_back({forest.intern(Node::Lap, frame.loop, frame.lap), 1});
        }
        frame.lap.clear();
        frame.count++;
    }

    void leaveLoop(Forest& forest) {
        endLap(forest);
        int loop = frames.back().loop;
        uint32_t node = forest.intern(Node::Loop, loop, withPatterns(forest, loop, frames.back().laps));
        frames.pop_back();
        frames.back().lap.push_back({node, 1});
    }

    // Folds laps that take turns, such as odd and even ones.
    static Parts withPatterns(Forest& forest, int loop, const Parts& laps) {
        Parts folded;
        for (size_t at = 0; at < laps.size();) {
            size_t period = 1;
            size_t times = 1;
            for (size_t length = 2; length <= LONGEST_PATTERN; length++) {
                size_t end = at + length;
                while (end < laps.size() && laps[end] == laps[end - length]) {
                    end++;
                }
                size_t repeats = (end - at) / length;
                if (repeats > 1 && repeats * length > period * times) {
                    period = length;
                    times = repeats;
                }
            }
            auto first = laps.begin() + at;
            folded.push_back(
                times == 1 ? *first : Part{forest.intern(Node::Pattern, loop, Parts(first, first + period)), uint32_t(times)});
            at += period * times;
        }
        return folded;
    }
};

} // namespace jeton
