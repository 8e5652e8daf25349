#include "formats/obj/scenery.hpp"

#include <fmt/core.h>

#include <glm/gtc/color_space.hpp>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/geometry.hpp"
#include "core/text_file.hpp"
#include "core/whole_number.hpp"
#include "core/words.hpp"
#include "formats/obj/materials.hpp"
#include "formats/obj/polygon.hpp"
#include "formats/scenery_rules.hpp"

// The geometry is read here and not by tinyobjloader, which takes a broken number for zero, drops a bad face
// and forgets an object's name at its first group.
namespace swathe::formats::obj {
namespace {

constexpr std::size_t most_corners = 4096;

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = without_blanks(text); !text.empty() && text[0] != '#'; text = without_blanks(text))
        words.push_back(take_until(text, blank_letters));
    return words;
}

class Reader {
public:
    Reader(const std::string& path, std::vector<std::string>& warnings)
        : path_(path), warnings_(warnings), textures_(warnings) {}

    mesh::Scenery read() {
        const std::string text = read_text_file(path_);
        std::string statement;
        for (std::string_view rest = text; !rest.empty();) {
            ++line_;
            statement += without_blanks(take_until(rest, "\n"));
            if (statement.ends_with('\\') && !statement.starts_with('#') && !rest.empty()) {
                statement.back() = ' ';
                continue;
            }
            read_statement(statement);
            statement.clear();
        }
        end_part();
        scenery_.materials.assign(material_numbers_.size(), plain_material());
        for (const auto& [name, number] : material_numbers_) {
            const auto found = library_.find(library_.contains(name) ? name : lower_case(name));
            if (found != library_.end()) scenery_.materials[number] = found->second;
        }
        scenery_.textures = textures_.take();
        return std::move(scenery_);
    }

private:
    [[noreturn]] void fail(std::string_view problem,
                           std::string_view fix = "mend the line, or export the file again") const {
        throw InputError(path_, line_, problem, fix);
    }

    void read_statement(std::string_view text) {
        const std::string keyword = lower_case(take_until(text, blank_letters));
        text = without_blanks(text);
        if (keyword == "v") {
            add_point(numbers_in(text, 3));
        } else if (keyword == "vn") {
            const std::vector<float> normal = numbers_in(text, 3);
            normals_.emplace_back(normal[0], normal[1], normal[2]);
        } else if (keyword == "vt") {
            const std::vector<float> uv = numbers_in(text, 1);
            uvs_.emplace_back(uv[0], 1.0f - (uv.size() > 1 ? uv[1] : 0.0f));  // images start at the top
        } else if (keyword == "f") {
            add_face(words_of(text));
        } else if (keyword == "o") {
            end_part();
            object_ = text;
            part_.name = object_;
        } else if (keyword == "g") {
            begin_group(text);
        } else if (keyword == "usemtl") {
            const auto next = static_cast<std::uint16_t>(material_numbers_.size());
            material_ = material_numbers_.try_emplace(std::string(text), next).first->second;
            if (material_numbers_.size() - 1 > most_materials) fail(too_many_materials, "merge some");
        } else if (keyword == "mtllib") {
            add_libraries(text);
        }
    }

    [[nodiscard]] std::vector<float> numbers_in(std::string_view text, std::size_t least) const {
        std::vector<float> numbers;
        for (const std::string_view word : words_of(text)) {
            const std::optional<double> number = parse_decimal(word);
            if (!number || !std::isfinite(static_cast<float>(*number)))
                fail(in_quotes(word) + " is not a number");
            numbers.push_back(static_cast<float>(*number));
        }
        if (numbers.size() < least) fail(fmt::format("the line has {} of {} numbers", numbers.size(), least));
        return numbers;
    }

    void add_point(const std::vector<float>& numbers) {
        Point point{{numbers[0], numbers[1], numbers[2]}, glm::vec3(1.0f)};
        if (!within_reach(point.position)) fail(fmt::format("the line {}", out_of_reach), out_of_reach_fix);
        if (numbers.size() >= 6) {
            const glm::vec3 colour(numbers[3], numbers[4], numbers[5]);
            point.colour = glm::convertSRGBToLinear(glm::clamp(colour, 0.0f, 1.0f));
        }
        points_.push_back(point);
    }

    // Indices count from 1, or back from the latest if negative.
    template <class Item>
    [[nodiscard]] Item look_up(const std::vector<Item>& items, std::string_view word,
                               std::string_view kind) const {
        const std::optional<std::ptrdiff_t> written = parse_whole<std::ptrdiff_t>(word);
        if (!written) fail(in_quotes(word) + " is not an index");
        const std::ptrdiff_t number = *written;
        const std::ptrdiff_t index = number < 0 ? std::ssize(items) + number : number - 1;
        if (index < 0 || index >= std::ssize(items))
            fail(fmt::format("the face uses {} {}, but {} come before it", kind, number, items.size()));
        return items[index];
    }

    void add_face(const std::vector<std::string_view>& words) {
        if (words.size() < 3 || words.size() > most_corners)
            fail(fmt::format("the face has {} corners, and needs 3 to {}", words.size(), most_corners));
        if (scenery_.mesh.triangle_count() + words.size() - 2 > most_triangles)
            fail(fmt::format("the face {}", too_many_triangles), too_many_triangles_fix);
        std::vector<mesh::Vertex> corners;
        for (std::string_view word : words) {
            const Point point = look_up(points_, take_until(word, "/"), "vertex");
            const std::string_view uv = take_until(word, "/");
            corners.push_back({.position = point.position,
                               .normal = word.empty() ? glm::vec3(0.0f) : look_up(normals_, word, "normal"),
                               .uv = uv.empty() ? glm::vec2(0.0f) : look_up(uvs_, uv, "texture coordinate"),
                               .colour = point.colour,
                               .material = material_});
        }
        append_triangles(scenery_.mesh, corners, triangulate(corners));
    }

    // The format parts names with spaces, but Blender writes one name, spaces and all.
    void add_libraries(std::string_view text) {
        std::vector<std::string_view> names = words_of(text);
        const auto is_whole = [](std::string_view name) { return lower_case(name).ends_with(".mtl"); };
        if (!std::ranges::all_of(names, is_whole)) names = {text};
        for (const std::string_view name : names) {
            if (!libraries_read_.emplace(name).second) continue;
            try {
                for (const mesh::Material& material : read_library(path_, std::string(name), textures_)) {
                    library_[material.name] = material;
                    library_.try_emplace(lower_case(material.name), material);
                }
            } catch (const InputError& error) {
                warnings_.push_back(std::string(error.what()) + " (drawn without its materials)");
            }
        }
    }

    // An object's vertices come before its first group, and do not make a part of their own.
    void begin_group(std::string_view group) {
        if (scenery_.mesh.indices.size() > part_.first_index || part_.name != object_) end_part();
        part_.name = object_.empty() ? std::string(group) : object_ + "/" + std::string(group);
    }

    // The format keeps no origin, so it is the middle of the part's underside.
    void end_part() {
        const mesh::Mesh& mesh = scenery_.mesh;
        const auto end = static_cast<std::uint32_t>(mesh.indices.size());
        part_.index_count = end - part_.first_index;
        part_.marks = marks_in(part_.name);
        Bounds bounds;
        for (std::size_t i = part_.first_index; i < end; ++i)
            bounds.add(mesh.vertices[mesh.indices[i]].position);
        const bool loose = part_.index_count == 0 && is_marked(part_.marks) && first_point_ < points_.size();
        for (std::size_t i = first_point_; loose && i < points_.size(); ++i) bounds.add(points_[i].position);
        if (part_.index_count > 0 || loose) {
            part_.origin = {bounds.centre().x, bounds.min.y, bounds.centre().z};
            scenery_.parts.push_back(part_);
        }
        part_ = {.first_index = end};
        first_point_ = points_.size();
    }

    struct Point {
        glm::vec3 position, colour;
    };

    const std::string& path_;
    std::vector<std::string>& warnings_;
    TextureShelf textures_;
    int line_ = 0;
    std::vector<Point> points_;
    std::vector<glm::vec3> normals_;
    std::vector<glm::vec2> uvs_;
    std::set<std::string> libraries_read_;
    std::map<std::string, mesh::Material> library_;  // each by its name, and by that in lower case
    std::map<std::string, std::uint16_t> material_numbers_{{"", 0}};  // the first is for faces with none
    std::uint16_t material_ = 0;
    std::string object_;
    mesh::SceneryPart part_;
    std::size_t first_point_ = 0;  // of the open part
    mesh::Scenery scenery_;
};

}  // namespace

mesh::Scenery read_scenery(const std::string& path, std::vector<std::string>& warnings) {
    return Reader(path, warnings).read();
}

}  // namespace swathe::formats::obj
