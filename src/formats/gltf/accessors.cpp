#include "formats/gltf/accessors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <optional>
#include <type_traits>

#include "formats/scenery_rules.hpp"

namespace swathe::formats::gltf {
namespace {

// With none, all are read.
using Chosen = std::optional<std::span<const std::uint32_t>>;

// Where a run of elements lies, and how each is stored.
struct Run {
    int view;
    std::size_t offset, count;
    int components, component_type;
    bool normalised;
    Chosen chosen;

    [[nodiscard]] std::size_t rows() const { return chosen ? chosen->size() : count; }
};

template <class Stored>
std::vector<double> read_run_as(const File& file, const Run& run, std::string_view place) {
    const Bytes bytes = file.view(run.view);
    const std::size_t element = run.components * sizeof(Stored);
    const std::size_t stride = std::max(file.model.bufferViews[run.view].byteStride, element);
    if (run.count == 0) return {};
    if (run.offset > bytes.size() || (run.count - 1) * stride + element > bytes.size() - run.offset)
        file.fail(place, fmt::format("runs past the end of bufferViews[{}]", run.view));

    std::vector<double> numbers;
    numbers.reserve(run.rows() * run.components);
    for (std::size_t row = 0; row < run.rows(); ++row) {
        const std::size_t i = run.chosen ? (*run.chosen)[row] : row;
        for (std::size_t within = 0; within < element; within += sizeof(Stored)) {
            Stored stored{};
            std::memcpy(&stored, &bytes[run.offset + i * stride + within], sizeof stored);
            auto number = static_cast<double>(stored);
            if constexpr (std::is_integral_v<Stored>) {
                if (run.normalised) number = std::max(number / std::numeric_limits<Stored>::max(), -1.0);
            }
            if (!std::isfinite(number)) {
                file.fail(place, fmt::format("has NaN or infinity in element {}", i),
                          "repair or remove the object, and export again");
            }
            numbers.push_back(number);
        }
    }
    return numbers;
}

// A double holds every component type exactly.
std::vector<double> read_run(const File& file, const Run& run, std::string_view place) {
    switch (run.component_type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return read_run_as<std::int8_t>(file, run, place);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return read_run_as<std::uint8_t>(file, run, place);
        case TINYGLTF_COMPONENT_TYPE_SHORT: return read_run_as<std::int16_t>(file, run, place);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return read_run_as<std::uint16_t>(file, run, place);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return read_run_as<std::uint32_t>(file, run, place);
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return read_run_as<float>(file, run, place);
        default: file.fail(place, fmt::format("has the unknown componentType {}", run.component_type));
    }
}

std::uint32_t as_index(const File& file, double number, std::size_t limit, std::string_view place) {
    if (number < 0.0 || number >= static_cast<double>(limit))
        file.fail(place, fmt::format("has the index {}, but there are only {} elements", number, limit));
    return static_cast<std::uint32_t>(number);
}

struct Table {
    std::vector<double> numbers;
    std::size_t rows, columns;
};

Table read_table(const File& file, int index, int least_components, int most_components, Chosen chosen = {}) {
    const tinygltf::Accessor& accessor = file.at(file.model.accessors, index, "accessors");
    const std::string place = File::place_of("accessors", index);
    const int components = tinygltf::GetNumComponentsInType(accessor.type);
    if (components < least_components || components > most_components)
        file.fail(place, fmt::format("has {} components where {} are needed", components, least_components));

    Run run{accessor.bufferView,
            accessor.byteOffset,
            element_count(file, index),
            components,
            accessor.componentType,
            accessor.normalized,
            chosen};
    Table table{run.view < 0 ? std::vector<double>(run.rows() * components) : read_run(file, run, place),
                run.rows(), static_cast<std::size_t>(components)};
    if (!accessor.sparse.isSparse) return table;

    const auto& sparse = accessor.sparse;
    run.view = sparse.values.bufferView;
    run.offset = static_cast<std::size_t>(sparse.values.byteOffset);
    run.count = static_cast<std::size_t>(sparse.count);
    run.chosen.reset();
    if (run.count > accessor.count) file.fail(place, "has more sparse values than elements");
    const std::vector<double> values = read_run(file, run, place);
    const std::vector<double> rows =
        read_run(file,
                 {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), run.count,
                  1, sparse.indices.componentType, false},
                 place);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        std::size_t row = as_index(file, rows[i], accessor.count, place);
        if (chosen) {
            const auto found = std::ranges::lower_bound(*chosen, row);
            if (found == chosen->end() || *found != row) continue;
            row = static_cast<std::size_t>(found - chosen->begin());
        }
        std::copy_n(&values[i * table.columns], table.columns, &table.numbers[row * table.columns]);
    }
    return table;
}

std::vector<glm::vec4> vectors_in(const Table& table) {
    std::vector<glm::vec4> vectors(table.rows, glm::vec4(0.0f));
    for (std::size_t i = 0; i < table.numbers.size(); ++i)
        vectors[i / table.columns][static_cast<int>(i % table.columns)] =
            static_cast<float>(table.numbers[i]);
    return vectors;
}

}  // namespace

std::size_t element_count(const File& file, int accessor) {
    const std::size_t count = file.at(file.model.accessors, accessor, "accessors").count;
    if (count > 3 * most_triangles)
        file.fail(File::place_of("accessors", accessor), too_many_triangles, too_many_triangles_fix);
    return count;
}

std::vector<glm::vec4> read_vectors(const File& file, int accessor, int least_components) {
    return vectors_in(read_table(file, accessor, least_components, 4));
}

std::vector<glm::vec4> read_vectors(const File& file, int accessor, int least_components,
                                    std::span<const std::uint32_t> elements) {
    return vectors_in(read_table(file, accessor, least_components, 4, elements));
}

std::vector<glm::mat4> read_matrices(const File& file, int accessor) {
    const Table table = read_table(file, accessor, 16, 16);
    std::vector<glm::mat4> matrices(table.rows);
    for (int i = 0; i < std::ssize(table.numbers); ++i)
        matrices[i / 16][i / 4 % 4][i % 4] = static_cast<float>(table.numbers[i]);
    return matrices;
}

std::vector<std::uint32_t> read_indices(const File& file, int accessor, std::size_t limit) {
    const Table table = read_table(file, accessor, 1, 1);
    const std::string place = File::place_of("accessors", accessor);
    std::vector<std::uint32_t> indices;
    indices.reserve(table.rows);
    for (const double number : table.numbers) indices.push_back(as_index(file, number, limit, place));
    return indices;
}

}  // namespace swathe::formats::gltf
