// Tells the plain read before a compare-and-swap loop from a race. Only code.cpp includes it.
#pragma once

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include <set>

namespace jeton {

// Unoptimised code computes an address again wherever it is written.
inline bool isSameValue(const llvm::Value* a, const llvm::Value* b, int depth = 12) {
    a = a->stripPointerCasts();
    b = b->stripPointerCasts();
    auto* first = llvm::dyn_cast<llvm::Instruction>(a);
    auto* second = llvm::dyn_cast<llvm::Instruction>(b);
    if (a == b || !first || !second || depth == 0 || llvm::isa<llvm::PHINode, llvm::AllocaInst>(first) ||
        !first->isSameOperationAs(second)) {
        return a == b;
    }
    for (unsigned i = 0; i < first->getNumOperands(); i++) {
        if (!isSameValue(first->getOperand(i), second->getOperand(i), depth - 1)) {
            return false;
        }
    }
    return true;
}

// The private variable, such as a union, that an instruction writes; else null.
inline const llvm::Value* variableWrittenBy(const llvm::Value* user) {
    auto* store = llvm::dyn_cast<llvm::StoreInst>(user);
    auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(user);
    const llvm::Value* target = store ? store->getPointerOperand() : copy ? copy->getRawDest() : nullptr;
    return target ? llvm::dyn_cast<llvm::AllocaInst>(llvm::getUnderlyingObject(target)) : nullptr;
}

// All that a value goes into, through registers and private variables, and no further than those at which it stops.
template <typename Stops>
std::set<const llvm::Value*> reachedBy(const llvm::Value* start, Stops stops) {
    std::set<const llvm::Value*> reached{start};
    for (std::vector<const llvm::Value*> open{start}; !open.empty();) {
        const llvm::Value* value = open.back();
        open.pop_back();
        for (const llvm::User* user : value->users()) {
            const llvm::Value* variable = variableWrittenBy(user);
            const llvm::Value* next = variable ? variable : user;
            if (reached.insert(next).second && !stops(next)) {
                open.push_back(next);
            }
        }
    }
    return reached;
}

// Whether the outcome decides on leaving the loop, by itself or through a flag that a branch on it sets.
inline bool repeatsUntilItSucceeds(const llvm::CallInst& swap, const llvm::Loop& loop) {
    auto steers = [&](const llvm::Value* start, bool out) {
        return llvm::any_of(reachedBy(start, [](auto) { return false; }), [&](const llvm::Value* value) {
            auto* branch = llvm::dyn_cast<llvm::BranchInst>(value);
            return branch && loop.contains(branch) && (!out || loop.isLoopExiting(branch->getParent()));
        });
    };
    bool hasFlag = false;
    for (const llvm::BasicBlock* block : loop.blocks()) {
        for (const llvm::PHINode& phi : block->phis()) {
            for (const llvm::Use& value : phi.incoming_values()) {
                hasFlag |= llvm::isa<llvm::Constant>(value) && loop.contains(phi.getIncomingBlock(value)) && steers(&phi, true);
            }
        }
    }
    return steers(&swap, !hasFlag);
}

// Whether a value that is read before a loop has an effect besides being the start of one of the loop's variables.
inline bool outlivesItsCheck(const llvm::LoadInst& load, const llvm::Loop& loop) {
    std::set<const llvm::Value*> renewed;
    for (const llvm::BasicBlock* block : loop.blocks()) {
        for (const llvm::Instruction& instruction : *block) {
            renewed.insert(llvm::isa<llvm::PHINode>(instruction) ? &instruction : variableWrittenBy(&instruction));
        }
    }
    auto isRenewed = [&](const llvm::Value* value) { return renewed.count(value) > 0; };
    return llvm::any_of(reachedBy(&load, isRenewed), [&](const llvm::Value* value) {
        auto* use = llvm::cast<llvm::Instruction>(value);
        return use != &load && (use->isTerminator() || use->mayWriteToMemory()) && !llvm::isa<llvm::IntrinsicInst>(use);
    });
}

// Whether a read gives the expected value of a compare-and-swap on the same address, in a loop that heeds the outcome. If
// another work-item changes the word in between, the swap fails and nothing is lost.
inline bool isGuess(const llvm::LoadInst& load, const llvm::LoopInfo& loops) {
    return llvm::any_of(llvm::instructions(load.getFunction()), [&](const llvm::Instruction& instruction) {
        auto* swap = llvm::dyn_cast<llvm::CallInst>(&instruction);
        const llvm::Function* callee = swap ? swap->getCalledFunction() : nullptr;
        const llvm::Loop* loop = loops.getLoopFor(instruction.getParent());
        if (!loop || !callee || !callee->isDeclaration() || !callee->getName().contains("_cmpxchg") ||
            !isSameValue(load.getPointerOperand(), swap->getArgOperand(0))) {
            return false;
        }
        auto reached = reachedBy(&load, [&](const llvm::Value* value) { return value == swap; });
        bool storesUnchecked = llvm::any_of(reached, [&](const llvm::Value* value) {
            auto* store = llvm::dyn_cast<llvm::StoreInst>(value);
            return store && loop->contains(store);
        });
        return reached.count(swap->getArgOperand(1)) && !storesUnchecked && repeatsUntilItSucceeds(*swap, *loop) &&
               (loop->contains(&load) || !outlivesItsCheck(load, *loop));
    });
}

} // namespace jeton
