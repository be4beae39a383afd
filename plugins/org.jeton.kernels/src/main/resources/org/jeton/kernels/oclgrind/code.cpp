#include "code.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include "guesses.h"

using namespace llvm;

namespace jeton {
namespace {

void promote(Function& function) {
    std::vector<AllocaInst*> scalars;
    for (Instruction& instruction : function.getEntryBlock()) {
        auto* variable = dyn_cast<AllocaInst>(&instruction);
        if (variable && !variable->getAllocatedType()->isAggregateType() && isAllocaPromotable(variable)) {
            scalars.push_back(variable);
        }
    }
    // Oclgrind cannot evaluate LLVM's poison, which would stand for a variable without a value.
    for (AllocaInst* variable : scalars) {
        new StoreInst(Constant::getNullValue(variable->getAllocatedType()), variable, variable->getNextNode());
    }
    DominatorTree dominators(function);
    PromoteMemToReg(scalars, dominators);
}

// The pieces are called part0.cl and so on.
Place placeOf(const DebugLoc& location, Place otherwise) {
    if (!location || location.getLine() == 0) {
        return otherwise;
    }
    std::string file = location->getFilename().str();
    size_t name = file.rfind("part");
    return {name == std::string::npos ? otherwise.piece : atoi(file.c_str() + name + 4), location.getLine(), location.getCol()};
}

// A built-in function's name without C++'s mangling.
std::string plainName(const Function& function) {
    std::string name = function.getName().str();
    if (name.compare(0, 2, "_Z") != 0) {
        return name;
    }
    char* rest;
    size_t length = strtoul(name.c_str() + 2, &rest, 10);
    return std::string(rest).substr(0, length);
}

bool startsWith(const std::string& text, const char* start) {
    return text.rfind(start, 0) == 0;
}

bool isShared(const Value* pointer) {
    return pointer->getType()->isPointerTy() && pointer->getType()->getPointerAddressSpace() != 0;
}

Variable variableOf(const Value* value, const DataLayout& layout) {
    Type* type = nullptr;
    if (auto* global = dyn_cast<GlobalVariable>(value)) {
        type = global->getValueType();
    } else if (auto* own = dyn_cast<AllocaInst>(value)) {
        type = own->getAllocatedType();
    } else {
        return {};
    }
    while (type->isArrayTy()) {
        type = type->getArrayElementType();
    }
    // A kernel's local variable is called KERNEL.NAME, and a parameter's copy NAME.addr.
    std::string name = value->getName().str();
    size_t dot = name.find('.');
    if (dot != std::string::npos) {
        name = isa<GlobalVariable>(value) ? name.substr(dot + 1) : name;
        name.resize(std::min(name.size(), name.find('.')));
    }
    return {name, std::max<uint64_t>(1, layout.getTypeAllocSize(type)), value->getType()->getPointerAddressSpace()};
}

class Reader {
public:
    Reader(Code& code, Function& function)
        : code(code), function(function), dominators(function), joins(function), loops(dominators) {}

    void read() {
        for (llvm::Loop* loop : loops.getLoopsInPreorder()) {
            numbers[loop] = code.loops.size();
            code.loops.push_back({numberOf(loop->getParentLoop()), placeOf(loop->getStartLoc(), {})});
        }
        Place place;
        for (BasicBlock& block : function) {
            bool open = false;
            for (Instruction& instruction : block) {
                if (!open) {
                    begin(instruction);
                }
                Segment& segment = code.segments.back();
                segment.length++;
                segment.place = place = placeOf(instruction.getDebugLoc(), place);
                segment.last = code.numbers.at(&instruction);
                code.operations[segment.last].segment = code.segments.size() - 1;
                open = !ends(segment, instruction);
                if (!open) {
                    segment.leaf = code.segmentOfLeaf.size();
                    code.segmentOfLeaf.resize(segment.leaf + std::max<size_t>(1, segment.targets.size()),
                                              code.segments.size() - 1);
                }
            }
        }
    }

private:
    Code& code;
    Function& function;
    DominatorTree dominators;
    PostDominatorTree joins;
    LoopInfo loops;
    std::unordered_map<const llvm::Loop*, int> numbers;

    int numberOf(const llvm::Loop* loop) { return loop ? numbers.at(loop) : -1; }

    void begin(Instruction& instruction) {
        BasicBlock* block = instruction.getParent();
        Segment segment;
        segment.first = code.numbers.at(&instruction);
        segment.loop = numberOf(loops.getLoopFor(block));
        segment.startsBlock = &instruction == &block->front();
        segment.startsLap = segment.startsBlock && loops.isLoopHeader(block);
        code.starts[&instruction] = code.segments.size();
        code.segments.push_back(segment);
    }

    void steer(Segment& segment, const Value* value) {
        auto found = code.numbers.find(value);
        if (found != code.numbers.end()) {
            segment.steering.push_back(found->second);
        }
    }

    // Describes the segment if this instruction is its last.
    bool ends(Segment& segment, Instruction& instruction) {
        if (auto* load = dyn_cast<LoadInst>(&instruction)) {
            access(segment, Kind::Read, load->getPointerOperand());
            segment.polls = load->isVolatile() && segment.kind == Kind::Read;
            segment.guesses = segment.kind == Kind::Read && isGuess(*load, loops);
        } else if (auto* store = dyn_cast<StoreInst>(&instruction)) {
            access(segment, Kind::Write, store->getPointerOperand());
        } else if (auto* call = dyn_cast<CallInst>(&instruction)) {
            return endsAtCall(segment, *call);
        } else if (instruction.isTerminator()) {
            jump(segment, instruction);
        } else {
            return false;
        }
        return true;
    }

    bool endsAtCall(Segment& segment, CallInst& call) {
        auto* callee = dyn_cast<Function>(call.getCalledOperand()->stripPointerCasts());
        std::string name = callee ? plainName(*callee) : "";
        if (callee && !callee->isDeclaration()) {
            segment.kind = Kind::Call;
            segment.callee = name;
        } else if (name == "barrier" || name == "work_group_barrier" || name == "wait_group_events") {
            segment.kind = Kind::Barrier;
        } else if (startsWith(name, "atom") && call.arg_size() > 0 && isShared(call.getArgOperand(0))) {
            access(segment, Kind::Atomic, call.getArgOperand(0));
            segment.polls = !call.use_empty();
        } else {
            if (none_of(call.args(), [](Value* argument) { return argument->getType()->isPointerTy(); })) {
                return false;
            }
            for (Value* argument : call.args()) {
                steer(segment, argument);
            }
            if (name != "printf" && !startsWith(name, "get_image") &&
                any_of(call.args(), [](Value* argument) { return isShared(argument); })) {
                bool copiesIn = startsWith(name, "llvm.mem") && !isShared(call.getArgOperand(0));
                segment.kind = copiesIn || startsWith(name, "vload") || startsWith(name, "read_image") ? Kind::Read : Kind::Write;
            }
        }
        return true;
    }

    void access(Segment& segment, Kind kind, const Value* pointer) {
        segment.kind = isShared(pointer) ? kind : Kind::Plain;
        steer(segment, pointer);
        // An address may pass an array's end on its way, if arithmetic brings it back.
        bool exact = true;
        while (auto* step = dyn_cast<GEPOperator>(pointer)) {
            Type* outer = nullptr;
            for (auto index = gep_type_begin(step); exact && index != gep_type_end(step); ++index) {
                if (outer && outer->isArrayTy() && outer->getArrayNumElements() > 0 && isa<Instruction>(step)) {
                    segment.bounds.push_back({index.getOperand(), outer->getArrayNumElements()});
                }
                outer = index.getIndexedType();
            }
            auto* shift = step->getNumIndices() > 0 ? dyn_cast<ConstantInt>(step->getOperand(1)) : nullptr;
            exact = exact && shift && shift->isZero();
            pointer = step->getPointerOperand();
        }
        segment.variable = variableOf(pointer, function.getParent()->getDataLayout());
    }

    void jump(Segment& segment, Instruction& instruction) {
        segment.jumps = instruction.getNumSuccessors() > 0;
        auto add = [&](const BasicBlock* block, const std::string& outcome) {
            if (!is_contained(segment.targets, &block->front())) {
                segment.targets.push_back(&block->front());
                segment.outcomes.push_back(outcome);
            }
        };
        auto* branch = dyn_cast<BranchInst>(&instruction);
        if (auto* choice = dyn_cast<SwitchInst>(&instruction)) {
            for (auto& option : choice->cases()) {
                add(option.getCaseSuccessor(), "case " + std::to_string(option.getCaseValue()->getSExtValue()));
            }
            add(choice->getDefaultDest(), "default");
        } else if (branch && branch->isConditional()) {
            add(branch->getSuccessor(0), "true");
            add(branch->getSuccessor(1), "false");
        } else {
            return;
        }
        segment.kind = Kind::Branch;
        steer(segment, instruction.getOperand(0));
        auto* node = joins.getNode(instruction.getParent());
        BasicBlock* join = node && node->getIDom() ? node->getIDom()->getBlock() : nullptr;
        segment.join = join ? &join->front() : nullptr;
    }
};

// Values flow from operands, into a function through its parameters, and out through its returns.
void connect(Code& code, const Instruction& instruction) {
    auto flow = [&](const Value* from, const Value* to) {
        auto found = code.numbers.find(from);
        if (found != code.numbers.end()) {
            code.operations[code.numbers.at(to)].inputs.push_back(found->second);
        }
    };
    auto* call = dyn_cast<CallInst>(&instruction);
    auto* callee = call ? dyn_cast<Function>(call->getCalledOperand()->stripPointerCasts()) : nullptr;
    for (const Value* operand : instruction.operands()) {
        flow(operand, &instruction);
    }
    if (callee && !callee->isDeclaration()) {
        for (unsigned i = 0; i < callee->arg_size() && i < call->arg_size(); i++) {
            flow(call->getArgOperand(i), callee->getArg(i));
        }
        for (const BasicBlock& block : *callee) {
            if (isa<ReturnInst>(block.getTerminator())) {
                flow(block.getTerminator(), call);
            }
        }
    }
}

} // namespace

Code::Code(Module& module) {
    auto number = [&](const Value& value) {
        numbers[&value] = operations.size();
        operations.push_back({&value, -1, {}});
    };
    for (Function& function : module) {
        if (!function.isDeclaration()) {
            promote(function);
            for (Argument& parameter : function.args()) {
                number(parameter);
                parameters[&parameter] = parameter.getArgNo();
            }
            for (BasicBlock& block : function) {
                for_each(block, number);
            }
        }
    }
    for (Function& function : module) {
        if (!function.isDeclaration()) {
            Reader(*this, function).read();
            for (BasicBlock& block : function) {
                for (Instruction& instruction : block) {
                    connect(*this, instruction);
                }
            }
        }
    }
    for (GlobalVariable& variable : module.globals()) {
        variables[&variable] = variableOf(&variable, module.getDataLayout());
    }
}

unsigned Code::numberOf(const Instruction* instruction) const {
    return numbers.at(instruction);
}

} // namespace jeton
