// What the plug-in knows of a program before it runs. Only code.cpp sees LLVM, whose headers are slow to compile.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace llvm {
class Instruction;
class Module;
class Value;
} // namespace llvm

namespace jeton {

// A position in one piece of the net's OpenCL C.
struct Place {
    int piece = 0;
    unsigned line = 0;
    unsigned column = 0;
};

// What a segment's last instruction does. The timeline draws nothing for Plain.
enum class Kind { Plain, Read, Write, Atomic, Barrier, Branch, Call };

// An index into an array whose length is part of its type.
struct Bound {
    const llvm::Value* index;
    uint64_t length;
};

// A variable that lives in memory.
struct Variable {
    std::string name;
    uint64_t element = 1;
    unsigned space = 0;
};

// Straight code that ends at its first memory access, call or jump. So it makes no difference whether the work-items of a
// warp take turns by instructions or by segments.
struct Segment {
    Kind kind = Kind::Plain;
    Place place;
    std::string callee;
    unsigned first = 0; // The number of its first instruction.
    unsigned length = 0;
    unsigned leaf = 0; // Its number in a folded sequence; a branch has one for each target.
    int loop = -1;     // The innermost.
    bool startsBlock = false;
    bool startsLap = false;
    bool jumps = false;
    bool polls = false;   // It could be how a loop waits for another work-item.
    bool guesses = false; // It reads what a compare-and-swap will check.
    std::vector<const llvm::Instruction*> targets;
    std::vector<std::string> outcomes;
    const llvm::Instruction* join = nullptr; // Where its targets meet again; null for the function's end.
    std::vector<Bound> bounds;
    Variable variable;         // The one that it accesses, if the code tells.
    unsigned last = 0;         // Its last instruction, among the operations.
    std::vector<int> steering; // The operations that choose its target or its address.
};

struct Loop {
    int parent;
    Place place;
};

// An instruction, or a parameter (which has no segment), with the operations that its value comes from.
struct Operation {
    const llvm::Value* value;
    int segment;
    std::vector<int> inputs;
};

struct Code {
    std::vector<Segment> segments;
    std::vector<Loop> loops;
    std::vector<Operation> operations;
    std::vector<unsigned> segmentOfLeaf;
    std::unordered_map<const llvm::Value*, int> numbers;
    std::unordered_map<const llvm::Instruction*, unsigned> starts;
    std::unordered_map<const llvm::Value*, Variable> variables;
    std::unordered_map<const llvm::Value*, unsigned> parameters;

    // Moves the module's scalar variables into registers, which changes no branch, and reads it.
    explicit Code(llvm::Module& module);

    bool isInside(const Segment& segment, int loop) const {
        int around = segment.loop;
        while (around >= 0 && around != loop) {
            around = loops[around].parent;
        }
        return around >= 0;
    }

    unsigned numberOf(const llvm::Instruction* instruction) const;
};

} // namespace jeton
