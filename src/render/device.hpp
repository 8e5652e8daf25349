#pragma once

#include "render/preset.hpp"
#include "render/scene.hpp"
#include "render/stream.hpp"

namespace swathe::render {

// What every pass draws with. All draws go through it, so that the tally is whole.
struct Device {
    Preset preset;
    Stream stream;
    Tally tally;
    gl::VertexArray no_vertices = gl::make_vertex_array();

    // One triangle that covers the target.
    void draw_screen() {
        glBindVertexArray(no_vertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        count(1);
    }
    // One quad for each instance.
    void draw_quads(GLuint vertex_array, const Slice& instances) {
        if (instances.count == 0) return;
        if (instances.buffer != 0) instances.bind_as_instances(vertex_array);
        glBindVertexArray(vertex_array);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, instances.count);
        count(2 * std::int64_t{instances.count});
    }
    void draw_indexed(GLuint vertex_array, GLsizei indices, GLsizei instances) {
        if (instances == 0) return;
        glBindVertexArray(vertex_array);
        glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_INT, nullptr, instances);
        count(std::int64_t{indices / 3} * instances);
    }
    // Many meshes from one pair of buffers, by a list of OpenGL's indirect commands.
    void draw_commands(GLuint vertex_array, const Slice& commands, std::int64_t triangles) {
        if (commands.count == 0) return;
        glBindVertexArray(vertex_array);
        glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands.buffer);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
        const auto* offset = reinterpret_cast<const void*>(commands.offset);
        glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, offset, commands.count, commands.stride);
        count(triangles);
    }
    void count(std::int64_t triangles) {
        tally.triangles += triangles;
        ++tally.draw_calls;
    }
};

}  // namespace swathe::render
