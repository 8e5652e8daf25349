// `swathe slice`: cuts a character, and writes the pieces.

#include <fmt/core.h>

#include <chrono>
#include <deque>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "app/characters.hpp"
#include "app/commands.hpp"
#include "app/warnings.hpp"
#include "core/error.hpp"
#include "core/output_file.hpp"
#include "core/whole_number.hpp"
#include "core/words.hpp"
#include "formats/rig_writer.hpp"
#include "slice/slicer.hpp"

namespace swathe::app {
namespace {

namespace fs = std::filesystem;

// By its exact name, or else in any letter case, or else by its place in the file.
std::size_t find_clip(const std::string& model, const std::vector<mesh::Rig::Animation>& clips,
                      const std::string& name) {
    auto found = std::ranges::find(clips, name, &mesh::Rig::Animation::name);
    if (found == clips.end())
        found = std::ranges::find(clips, lower_case(name),
                                  [](const auto& clip) { return lower_case(clip.name); });
    if (found != clips.end()) return found - clips.begin();
    if (const auto index = parse_whole<std::size_t>(name); index && *index < clips.size()) return *index;

    std::string fix = clips.empty() ? "it has none, so leave out --clip to cut it at rest" : "use one of:";
    for (std::size_t i = 0; i < clips.size(); ++i) {
        fix += i == 0 ? " " : ", ";
        fix += clips[i].name.empty() ? fmt::format("{} (unnamed)", i) : in_quotes(clips[i].name);
    }
    throw InputError(model, "has no clip " + in_quotes(name), fix);
}

std::vector<glm::mat4x3> pose_for(const SliceModel& options, const mesh::Rig& rig) {
    if (!options.clip) return mesh::skinning_matrices(rig);
    const std::size_t clip = find_clip(options.model, rig.animations, *options.clip);
    const auto seconds = static_cast<float>(options.time);
    if (const float length = rig.animations[clip].seconds; seconds > length + 1e-3f)
        tell(fmt::format("the clip ends at {:.3f} s, so its last pose is used", length));
    return mesh::skinning_matrices(rig, clip, seconds);
}

bool is_finite_pose(std::span<const glm::mat4x3> pose) {
    return std::ranges::all_of(pose, [](const glm::mat4x3& matrix) {
        return std::isfinite(length_squared(matrix[0]) + length_squared(matrix[1]) +
                             length_squared(matrix[2]) + length_squared(matrix[3]));
    });
}

std::string piece_name(std::size_t index) {
    return fmt::format("piece_{}", index);
}

// Pieces that an earlier cut left in the folder would pass for this one's.
void remove_stale_pieces(const fs::path& folder, std::size_t count) {
    constexpr std::string_view prefix = "piece_";
    std::vector<fs::path> stale;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string stem = entry.path().stem().string();
        if (!stem.starts_with(prefix) || entry.path().extension() != ".glb" || !entry.is_regular_file())
            continue;
        const auto index = parse_whole<std::size_t>(std::string_view(stem).substr(prefix.size()));
        if (index && *index >= count && stem == piece_name(*index)) stale.push_back(entry.path());
    }
    for (const fs::path& path : stale) fs::remove(path);
    if (!stale.empty())
        tell(fmt::format("{}: removed {} left by an earlier cut", folder.string(),
                         stale.size() == 1 ? "a piece" : fmt::format("{} pieces", stale.size())));
}

// Writing a piece over the file being cut, or removing it as stale, would lose part of the character.
void prepare_folder(const SliceModel& options) {
    std::error_code error;
    fs::create_directories(options.output, error);
    if (error)
        throw InputError(options.output, "cannot be made a folder (" + error.message() + ")",
                         "name a folder that you may write to");
    const fs::path source = fs::canonical(options.model, error);
    if (!error && source.filename().string().starts_with("piece_") &&
        fs::equivalent(source.parent_path(), options.output, error))
        throw InputError(options.output, "holds the piece being cut and its fellows, which would be replaced",
                         "give -o another folder");
}

}  // namespace

void perform(const SliceModel& options) {
    const formats::RigFile source = load_rig(options.model);
    const std::vector<glm::mat4x3> pose = pose_for(options, source.rig);
    if (!is_finite_pose(pose))
        throw InputError(options.model, "has a pose that is too large to work with",
                         "check its nodes' scales");
    const formats::RigWriter writer(source);
    const slice::Body body = slice::prepare(source.rig.mesh, mesh::bone_parents(source.rig));
    if (body.mesh.indices.empty())
        throw InputError(options.model, "has no triangle with any area",
                         "check its scale, and export it again");

    slice::Slicer slicer;
    const auto start = std::chrono::steady_clock::now();
    const std::span<const slice::PieceFacts> facts =
        slicer.cut(body, pose, {{options.at, options.normal}, options.radius, writer.cut_material()});
    std::vector<slice::Body> pieces(facts.size());
    for (std::size_t i = 0; i < pieces.size(); ++i) slicer.build(i, pieces[i]);
    const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;

    prepare_folder(options);
    std::deque<OutputFile> files;  // all are written before any replaces an earlier cut's
    std::string rows;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const mesh::Mesh& mesh = pieces[i].mesh;
        const std::string file = (fs::path(options.output) / (piece_name(i) + ".glb")).string();
        files.emplace_back(file).write(writer.encode(mesh, piece_name(i)));
        files.back().close();
        const auto on_cap = [&](std::uint32_t index) {
            return mesh.vertices[index].material == writer.cut_material();
        };
        const nlohmann::ordered_json row{{"file", file},
                                         {"triangles", mesh.triangle_count()},
                                         {"cap_triangles", std::ranges::count_if(mesh.indices, on_cap) / 3},
                                         {"new_cap_triangles", facts[i].cap_triangles}};
        rows += (i == 0 ? "\n    " : ",\n    ") +
                row.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
    for (OutputFile& file : files) file.commit();
    remove_stale_pieces(options.output, pieces.size());
    fmt::print("{{\n  \"pieces\": [{}\n  ],\n  \"microseconds\": {:.1f}\n}}\n", rows, taken.count());
}

}  // namespace swathe::app
