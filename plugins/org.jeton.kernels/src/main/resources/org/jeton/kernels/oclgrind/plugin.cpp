// Jeton's plug-in for Oclgrind, and the process that holds both. It reads a program, and then inspects one launch after another.
#include <oclgrind/Context.h>
#include <oclgrind/Plugin.h>
#include <oclgrind/Program.h>

#include <sstream>

#include "inspection.h"

using namespace oclgrind;

namespace jeton {
namespace {

class Inspector : public Plugin {
public:
    Inspection* inspection = nullptr;

    using Plugin::Plugin;

    bool isThreadSafe() const override { return false; }

    void kernelBegin(const KernelInvocation* begun) override { invocation = const_cast<KernelInvocation*>(begun); }

    // Takes the launch over when Oclgrind begins its first group, and then makes Oclgrind give it up.
    void workGroupBegin(const WorkGroup*) override {
        // Oclgrind reports atomic functions only while it has a current work-item. Any will do.
        invocation->switchWorkItem({0, 0, 0});
        running = true;
        inspection->run(invocation);
        running = false;
        throw FatalError("the inspection is over", __FILE__, __LINE__);
    }

    void instructionExecuted(const WorkItem*, const llvm::Instruction* instruction, const TypedValue& result) override {
        LaunchState& launch = inspection->launch;
        inspection->accesses.finish(result);
        if (launch.job.unfolded) {
            launch.lane->unfolded.push_back(launch.code.numberOf(instruction));
        }
    }

    void memoryLoad(const Memory* memory, const WorkItem*, size_t address, size_t size) override {
        inspection->accesses.check(memory, address, size, false, false, nullptr);
    }

    void memoryStore(const Memory* memory, const WorkItem*, size_t address, size_t size, const uint8_t* value) override {
        inspection->accesses.check(memory, address, size, true, false, value);
    }

    void memoryAtomicLoad(const Memory* memory, const WorkItem*, AtomicOp operation, size_t address, size_t size) override {
        inspection->accesses.check(memory, address, size, false, true, nullptr);
        inspection->accesses.noteAtomic(memory, address, size, operation == AtomicXchg || operation == AtomicCmpXchg);
    }

    void memoryAtomicStore(const Memory* memory, const WorkItem*, AtomicOp, size_t address, size_t size) override {
        inspection->accesses.check(memory, address, size, true, true, nullptr);
    }

    void workGroupBarrier(const WorkGroup*, uint32_t fences) override {
        Group& group = *inspection->accesses.group;
        group.localEpoch += (fences & CLK_LOCAL_MEM_FENCE) != 0;
        group.globalEpoch += (fences & CLK_GLOBAL_MEM_FENCE) != 0;
    }

    void log(MessageType, const char* message) override {
        if (running && strstr(message, "divergence detected")) {
            inspection->accesses.group->disagrees = true;
        }
    }

private:
    KernelInvocation* invocation = nullptr;
    bool running = false;
};

Image imageAt(size_t address, const std::string& shape) {
    Image image{address, {}, {}};
    std::istringstream(shape) >> image.desc.image_type >> image.format.image_channel_order >>
        image.format.image_channel_data_type >> image.desc.image_width >> image.desc.image_height >> image.desc.image_depth >>
        image.desc.image_array_size;
    return image;
}

// Gives a kernel its arguments, and the inspection a region for each buffer and constant. Returns the buffers' addresses.
std::map<uint64_t, size_t> bindArguments(Kernel& kernel, const Job& job, Inspection& inspection, Memory& memory, Wire& wire,
                                         std::deque<Image>& images) {
    std::map<uint64_t, size_t> addresses;
    Regions& regions = inspection.accesses.globals;
    for (unsigned i = 0; i < job.arguments.size(); i++) {
        Argument argument = job.arguments[i];
        if (argument.passing == Argument::Buffer) {
            bool constant = kernel.getArgumentAddressQualifier(i) == CL_KERNEL_ARG_ADDRESS_CONSTANT;
            if (argument.owner == i) {
                auto region = std::make_unique<Region>(argument.name, constant ? AddrSpaceConstant : AddrSpaceGlobal,
                                                       argument.element, argument.bytes);
                addresses[i] = memory.createHostBuffer(argument.bytes, region->standFor(wire, i), CL_MEM_USE_HOST_PTR);
                regions[memory.extractBuffer(addresses[i])] = std::move(region);
            }
            size_t address = addresses.at(argument.owner);
            regions.at(memory.extractBuffer(address))->writable |=
                !constant && !(kernel.getArgumentTypeQualifier(i) & CL_KERNEL_ARG_TYPE_CONST);
            if (!argument.value.empty()) {
                address = reinterpret_cast<size_t>(&images.emplace_back(imageAt(address, argument.value)));
            }
            argument.value.assign(reinterpret_cast<char*>(&address), sizeof address);
        }
        auto* value = argument.passing == Argument::Local ? nullptr : reinterpret_cast<unsigned char*>(argument.value.data());
        kernel.setArgument(i, {unsigned(value ? argument.value.size() : argument.bytes), 1, value});
    }
    for (auto value = kernel.values_begin(); value != kernel.values_end(); ++value) {
        auto found = inspection.launch.code.variables.find(value->first);
        if (found != inspection.launch.code.variables.end() && found->second.space == AddrSpaceConstant) {
            size_t address = value->second.getPointer();
            regions[memory.extractBuffer(address)] = std::make_unique<Region>(
                found->second.name, AddrSpaceConstant, found->second.element, memory.getBuffer(address)->size);
        }
    }
    return addresses;
}

[[noreturn]] void fail(Wire& wire, const std::string& reason) {
    wire.say("failed " + Json::list().add(reason).done());
    _exit(EXIT_FAILURE);
}

void inspect(Context& context, Program& program, const Code& code, Inspector& inspector, Wire& wire) {
    Job job(wire);
    std::unique_ptr<Kernel> kernel(program.createKernel(job.kernel));
    if (!kernel || kernel->getNumArguments() != job.arguments.size()) {
        fail(wire, "Oclgrind cannot load the kernel");
    }
    Inspection inspection(code, job, wire);
    inspector.inspection = &inspection;
    Memory& memory = *context.getGlobalMemory();
    std::deque<Image> images;
    auto addresses = bindArguments(*kernel, job, inspection, memory, wire, images);
    KernelInvocation::run(&context, kernel.get(), job.dimensions, {0, 0, 0}, {job.size[0], job.size[1], job.size[2]},
                          {job.groupSize[0], job.groupSize[1], job.groupSize[2]});
    for (auto [position, address] : addresses) {
        memory.deallocateBuffer(address);
    }
    if (inspection.answer.groups.empty()) {
        fail(wire, "Oclgrind cannot start the kernel");
    }
    wire.say("answer " + inspection.answer.text());
}

} // namespace
} // namespace jeton

// With an argument, it only shows that it can start.
int main(int count, char**) {
    using namespace jeton;
    if (count > 1) {
        return puts("sound") == EOF;
    }
    // Else Oclgrind would list all groups of a launch before it begins.
    setenv("OCLGRIND_QUICK", "1", 1);
    Wire wire;
    Context context;
    // Oclgrind's own checker and log would word every fault once for each access.
    context.m_plugins.clear();
    Inspector inspector(&context);
    context.registerPlugin(&inspector);
    // An optimiser would merge and move branches, and can turn a safe lock into an unsafe one.
    Program program(&context, wire.text());
    if (!program.build(Program::BUILD, ("-cl-opt-disable -w " + wire.text()).c_str())) {
        fail(wire, "Oclgrind cannot build the kernels:\n" + program.getBuildLog());
    }
    Code code(*program.m_module);
    wire.say("ready");
    try {
        while (true) {
            inspect(context, program, code, inspector, wire);
        }
    } catch (const Stop&) {
        fail(wire, "there is no room for the buffers");
    }
}
