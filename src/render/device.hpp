#pragma once

#include "render/preset.hpp"
#include "render/scene.hpp"
#include "render/stream.hpp"

namespace swathe::render {

// As glMultiDrawElementsIndirect reads it.
struct DrawCommand {
    GLuint indices = 0, instances = 1, first_index = 0, first_vertex = 0, first_instance = 0;
};

// What every pass draws with. All draws go through it, so that the tally is whole.
struct Device {
    Preset preset;
    Stream stream;
    Tally tally;
    std::vector<Slice> listed;  // the commands of this frame whose triangles only the GPU knows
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
    // With indices that were written for this frame.
    void draw_indices(GLuint vertex_array, const Slice& indices) {
        if (indices.count == 0) return;
        glVertexArrayElementBuffer(vertex_array, indices.buffer);
        glBindVertexArray(vertex_array);
        glDrawElements(GL_TRIANGLES, indices.count, GL_UNSIGNED_INT, gl::as_pointer(indices.offset));
        count(indices.count / 3);
    }
    // Many meshes from one pair of buffers, by a list of OpenGL's indirect commands.
    void draw_commands(GLuint vertex_array, const Slice& commands, std::int64_t triangles) {
        if (commands.count == 0) return;
        glBindVertexArray(vertex_array);
        glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands.buffer);
        glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, gl::as_pointer(commands.offset),
                                    commands.count, commands.stride);
        count(triangles);
    }
    // The same for commands that a compute shader wrote.
    void draw_listed(GLuint vertex_array, const Slice& instances, const Slice& commands) {
        if (commands.count == 0) return;
        instances.bind_as_instances(vertex_array);
        draw_commands(vertex_array, commands, 0);
        listed.push_back(commands);
    }
    void count(std::int64_t triangles) {
        tally.triangles += triangles;
        ++tally.draw_calls;
    }

    // A software renderer works out vertices as they are drawn, but pixels only at a flush, on other threads.
    // So a flush lets it fill what it has while the next vertices are worked out.
    void start_filling() const {
        if (preset.quality == view::Quality::low) glFlush();
    }
    void begin_frame();
    // Waits for the GPU, and reads from it what the listed commands drew.
    [[nodiscard]] Tally whole_tally() const;
};

}  // namespace swathe::render
