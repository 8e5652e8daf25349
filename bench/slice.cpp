// The cut's speed, and a long run of its property test, on the husk and on any closed characters that are
// named. docs/performance.md gives the methods.

#include <fmt/core.h>

#include <utility>

#include "core/timings.hpp"
#include "mesh/simplify.hpp"
#include "slice/skin.hpp"
#include "slice/trial.hpp"
#include "slice_peer.hpp"

namespace swathe::bench {
namespace {

using test::Subject;

mesh::Vertex halfway(const mesh::Vertex& a, const mesh::Vertex& b) {
    mesh::Vertex vertex = a;
    vertex.position = 0.5f * (a.position + b.position);
    slice::Influences influences;
    influences.add(a, 0.5f);
    influences.add(b, 0.5f);
    influences.write_heaviest(vertex);
    return vertex;
}

// Halves the longest edges until there are that many triangles.
slice::Body refined(slice::Body body, std::size_t triangles) {
    while (body.mesh.triangle_count() < triangles) {
        std::vector<mesh::Vertex>& vertices = body.mesh.vertices;
        std::vector<std::uint32_t>& indices = body.mesh.indices;
        const auto end_of = [](std::size_t edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; };
        std::vector<std::tuple<float, std::uint32_t, std::uint32_t, std::size_t>> edges;
        for (std::size_t edge = 0; edge < indices.size(); ++edge) {
            const std::uint32_t a = indices[edge];
            const std::uint32_t b = indices[end_of(edge)];
            const auto [low, high] = std::minmax(body.points[a], body.points[b]);
            edges.emplace_back(-glm::distance(vertices[a].position, vertices[b].position), low, high, edge);
        }
        std::ranges::sort(edges);
        std::vector<bool> split(body.mesh.triangle_count());
        for (std::size_t i = 0; i + 1 < edges.size() / 4 && body.mesh.triangle_count() < triangles; i += 2) {
            const std::array twins{std::get<3>(edges[i]), std::get<3>(edges[i + 1])};
            if (split[twins[0] / 3] || split[twins[1] / 3]) continue;
            const bool seam = indices[twins[0]] != indices[end_of(twins[1])] ||
                              indices[twins[1]] != indices[end_of(twins[0])];
            for (const std::size_t edge : twins) {
                if (seam || edge == twins[0])
                    vertices.push_back(halfway(vertices[indices[edge]], vertices[indices[end_of(edge)]]));
                const auto middle = static_cast<std::uint32_t>(vertices.size() - 1);
                indices.insert(indices.end(), {middle, indices[end_of(edge)], indices[end_of(end_of(edge))]});
                indices[end_of(edge)] = middle;
                split[edge / 3] = true;
            }
        }
        body = slice::prepare(mesh::optimised(body.mesh));
    }
    return body;
}

struct Stroke {
    const test::Matrices* pose;
    Plane plane;
};

// At any angle, through the middle half of the body's bounds.
std::vector<Stroke> strokes_through(const Subject& subject) {
    Random random(1, "strokes");
    std::vector<Stroke> strokes;
    while (strokes.size() < 400) {
        const test::Matrices& pose = subject.poses[random.below(subject.poses.size())];
        const Bounds bounds = test::measure(subject.body.mesh, pose).bounds;
        const Plane plane{bounds.centre() + 0.25f * (bounds.max - bounds.min) * random.in_ball(),
                          normalize_or(random.in_ball(), up)};
        if (slice::cut_apart(subject.body, pose, {plane}).size() > 1) strokes.push_back({&pose, plane});
    }
    return strokes;
}

// The cut and the building of every piece, into bodies that are used again as a game's pool would be.
class Cutter {
public:
    void time(const slice::Body& body, const Stroke& stroke, Timings& timings) {
        timings.time([&] {
            const std::size_t count = slicer_.cut(body, *stroke.pose, {stroke.plane}).size();
            if (pool_.size() < count) pool_.resize(count);
            for (std::size_t index = 0; index < count; ++index) slicer_.build(index, pool_[index]);
        });
    }

private:
    slice::Slicer slicer_;
    std::vector<slice::Body> pool_;
};

void time_cuts(const Subject& subject) {
    const std::vector<Stroke> strokes = strokes_through(subject);
    const slice::Body usual = refined(subject.body, 5000);
    const slice::Body large = refined(usual, 50'000);
    for (const slice::Body* body : {&usual, &large}) {
        Cutter cutter;
        Timings warm_up;
        Timings timings;
        for (const Stroke& stroke : strokes) cutter.time(*body, stroke, warm_up);
        for (const Stroke& stroke : strokes) cutter.time(*body, stroke, timings);
        const Percentiles ms = timings.percentiles();
        fmt::print("| {} | {} | {} | {:.3f} | {:.3f} |\n", subject.name, body->mesh.triangle_count(),
                   body->mesh.vertices.size(), ms.p50, ms.p99);
    }
}

// Only the strokes that CGAL can do are counted, for both. They take turns, ten strokes at a time.
[[maybe_unused]] void race_the_peer(const Subject& subject, decltype(&time_cgal_clip) time_peer) {
    const slice::Body body = refined(subject.body, 5000);
    const std::vector<Stroke> strokes = strokes_through(subject);
    Cutter cutter;
    Timings ours;
    Timings warm_up;
    std::vector<double> theirs;
    std::vector<Stroke> turn;
    for (const Stroke& stroke : strokes) {
        mesh::Mesh posed = body.mesh;
        for (mesh::Vertex& vertex : posed.vertices) vertex.position = test::place(vertex, *stroke.pose);
        const std::optional<double> ms = time_peer(posed, stroke.plane);
        if (!ms) continue;
        theirs.push_back(*ms);
        turn.push_back(stroke);
        if (turn.size() < 10) continue;
        cutter.time(body, stroke, warm_up);
        for (const Stroke& same : std::exchange(turn, {})) cutter.time(body, same, ours);
    }
    theirs.resize(theirs.size() - turn.size());
    if (theirs.empty()) return fmt::print("| {} | 0 of {} | | | |\n", subject.name, strokes.size());
    std::ranges::sort(theirs);
    const double median = theirs[(theirs.size() - 1) / 2];
    fmt::print("| {} | {} of {} | {:.3f} | {:.2f} | {:.0f} |\n", subject.name, theirs.size(), strokes.size(),
               ours.percentiles().p50, median, median / ours.percentiles().p50);
}

bool soak(const Subject& subject, int cuts) {
    const test::Verdict verdict = test::cut_many_times(subject, cuts, 2);
    fmt::print("| {} | {} | {} | {} | {:.4f}% | {:.4f}% | {:.4f}% |\n", subject.name, verdict.cuts,
               verdict.pieces, verdict.open_pieces, 100.0 * verdict.area_error, 100.0 * verdict.volume_error,
               100.0 * verdict.off_plane);
    return verdict.open_pieces == 0 && std::max(verdict.area_error, verdict.volume_error) < 0.005 &&
           verdict.off_plane < 1e-4;
}

int run(std::span<char*> paths) {
    std::vector subjects{test::husk_subject()};
    for (const char* path : paths) subjects.push_back(test::read_subject(path));
    fmt::print(
        "| character | triangles | vertices | median ms | p99 ms |\n| --- | --- | --- | --- | --- |\n");
    for (const Subject& subject : subjects) time_cuts(subject);
#ifdef SWATHE_WITH_CGAL
    fmt::print(
        "\n| character | cuts that CGAL could do | ours, median ms | CGAL, median ms | times faster |\n| --- "
        "| --- | --- | --- | --- |\n");
    for (const Subject& subject : subjects) race_the_peer(subject, &time_cgal_clip);
#endif
    fmt::print(
        "\n| character | cuts | pieces | open | worst area | worst volume | worst off the plane |\n| --- | "
        "--- | --- | --- | --- | --- | --- |\n");
    bool sound = true;
    for (const Subject& subject : subjects) sound = soak(subject, 10'000) && sound;
    return sound ? 0 : 1;
}

}  // namespace
}  // namespace swathe::bench

int main(int count, char** arguments) try {
    return swathe::bench::run(std::span(arguments, count).subspan(1));
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputc('\n', stderr);
    return 1;
}
