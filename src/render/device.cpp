#include "render/device.hpp"

namespace swathe::render {

void Device::begin_frame() {
    tally = {};
    listed.clear();
    stream.begin_frame();
}

Tally Device::whole_tally() const {
    Tally whole = tally;
    for (const Slice& commands : listed) {
        for (const DrawCommand& command :
             gl::read_back<DrawCommand>(commands.buffer, commands.count, commands.offset))
            whole.triangles += std::int64_t{command.indices / 3} * command.instances;
    }
    return whole;
}

}  // namespace swathe::render
