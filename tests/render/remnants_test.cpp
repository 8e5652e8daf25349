#include <doctest/doctest.h>

#include <map>

#include "forge/husk.hpp"
#include "render/remnants/coarsener.hpp"
#include "render/remnants/packer.hpp"
#include "slice/slicer.hpp"

using namespace swathe;
using render::RemnantVertex;

namespace {

constexpr float cut_height = 1.3f;  // m, through the chest and both arms
constexpr float cut_time = 12.5f;

std::uint16_t cut_material() {
    return static_cast<std::uint16_t>(forge::husk().model.materials.size());
}

const mesh::Mesh& half_a_husk() {
    static const mesh::Mesh half = [] {
        const slice::Cut cut{.plane = {up * cut_height, up}, .cap_material = cut_material()};
        mesh::Mesh mesh = slice::cut_apart(slice::prepare(forge::husk().model.mesh), {}, cut).front().mesh;
        for (mesh::Vertex& vertex : mesh.vertices) vertex.second_uv.x = cut_time;
        return mesh;
    }();
    return half;
}

std::span<const std::uint32_t> cut_faces_of(const render::PackedMesh& packed) {
    return std::span(packed.indices).subspan(packed.skin_indices);
}

// Edges that no triangle crosses back over.
int open_edges(const mesh::Mesh& mesh) {
    std::map<std::array<float, 6>, int> balance;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const glm::vec3 a = mesh.vertices[mesh.indices[corner]].position;
        const glm::vec3 b = mesh.vertices[mesh.indices[corner - corner % 3 + (corner + 1) % 3]].position;
        ++balance[{a.x, a.y, a.z, b.x, b.y, b.z}];
        --balance[{b.x, b.y, b.z, a.x, a.y, a.z}];
    }
    return static_cast<int>(std::ranges::count_if(balance, [](const auto& edge) { return edge.second > 0; }));
}

}  // namespace

TEST_CASE("packing keeps every triangle, and puts the cut faces last with the time of their cut") {
    render::Packer packer;
    const render::PackedMesh& packed = packer.pack(half_a_husk(), cut_material(), 1'000'000);
    CHECK(packed.indices.size() == half_a_husk().indices.size());
    REQUIRE(cut_faces_of(packed).size() > 30);
    for (const std::uint32_t index : std::span(packed.indices).first(packed.skin_indices))
        CHECK(packed.vertices[index].material < cut_material());
    for (const std::uint32_t index : cut_faces_of(packed)) {
        CHECK(packed.vertices[index].material == cut_material());
        CHECK(packed.vertices[index].cut_at == cut_time);
    }
}

TEST_CASE("each shell's cut face is drawn over those that are larger, and knows its outline") {
    render::Packer packer;
    const render::PackedMesh& packed = packer.pack(half_a_husk(), cut_material(), 1'000'000);
    std::map<float, float> radius_by_rank;
    for (const std::uint32_t index : cut_faces_of(packed)) {
        const RemnantVertex& corner = packed.vertices[index];
        radius_by_rank[corner.face_rank] = corner.face_radius;
    }
    CHECK(radius_by_rank.size() > 3);
    CHECK(
        std::ranges::is_sorted(radius_by_rank, std::greater{}, [](const auto& face) { return face.second; }));
    const auto on_an_outline = std::ranges::count_if(cut_faces_of(packed), [&](std::uint32_t index) {
        const glm::vec3 to_edges = packed.vertices[index].to_edges;
        return std::min({to_edges.x, to_edges.y, to_edges.z}) == 0.0f;
    });
    CHECK(on_an_outline > std::ssize(cut_faces_of(packed)) / 2);
    CHECK(on_an_outline < std::ssize(cut_faces_of(packed)));
}

TEST_CASE("the skin is hot along a cut and cold away from it") {
    render::Packer packer;
    const render::PackedMesh& packed = packer.pack(half_a_husk(), cut_material(), 1'000'000);
    for (const std::uint32_t index : std::span(packed.indices).first(packed.skin_indices)) {
        const RemnantVertex& vertex = packed.vertices[index];
        const float distance = std::abs(vertex.position.y - cut_height);
        if (distance < 1e-5f) CHECK(vertex.to_edges.x < 1e-3f);
        CHECK(vertex.to_edges.x > std::min(distance, RemnantVertex::uncut) - 1e-3f);
    }
}

TEST_CASE("a packed mesh never outgrows its slot") {
    render::Packer packer;
    for (const std::size_t spare : {0, 2, 50}) {
        const std::size_t room = half_a_husk().vertices.size() + spare;
        const render::PackedMesh& packed = packer.pack(half_a_husk(), cut_material(), room);
        CHECK(packed.vertices.size() <= room);
        CHECK(packed.indices.size() == half_a_husk().indices.size());
        CHECK(std::ranges::max(packed.indices) < packed.vertices.size());
    }
}

TEST_CASE("a coarser piece has fewer triangles, no new cracks and still a cut face") {
    render::Coarsener coarsener;
    std::size_t triangles = half_a_husk().triangle_count();
    for (const float cell : {0.03f, 0.07f, 0.15f}) {
        const mesh::Mesh& coarse = coarsener.coarsen(half_a_husk(), cell);
        CHECK(coarse.triangle_count() < 3 * triangles / 4);
        triangles = coarse.triangle_count();
        CHECK(open_edges(coarse) <= open_edges(half_a_husk()));
        CHECK(std::ranges::count(coarse.vertices, cut_material(), &mesh::Vertex::material) > 0);
    }
}
