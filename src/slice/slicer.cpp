#include "slice/slicer.hpp"

#include <stdexcept>

#include "slice/stages/capper.hpp"
#include "slice/stages/pieces.hpp"
#include "slice/stages/splitter.hpp"

namespace swathe::slice {
namespace {

Job make_job(const Body& body, Pose pose, Cut cut) {
    const float length = glm::length(cut.plane.normal);
    if (!(length > 0.0f) || !std::isfinite(length + glm::length(cut.plane.point)))
        throw std::invalid_argument("slice: the plane needs a finite point and a normal that is not zero");
    if (pose.size() < body.bone_bounds.size())
        throw std::invalid_argument("slice: the pose has fewer bones than the body uses");
    for (const glm::mat4x3& bone : pose.first(body.bone_bounds.size())) {
        if (!std::isfinite(glm::length(bone * glm::vec4(1.0f))))
            throw std::invalid_argument("slice: the pose has a bone that is not finite");
    }
    const glm::vec3 normal = cut.plane.normal /= length;
    const glm::vec3 right =
        glm::normalize(glm::cross(std::abs(normal.y) < 0.9f ? up : glm::vec3(0.0f, 0.0f, -1.0f), normal));
    return {body, pose, cut, right, glm::cross(normal, right)};
}

}  // namespace

struct Slicer::Work {
    std::vector<glm::mat4x3> bind_pose = std::vector(most_bones, glm::mat4x3(1.0f));
    const Body* body = nullptr;
    Sides sides;
    Contour contour;
    Reach reach;
    Loops loops;
    Lips lips;
    Splitter splitter;
    Capper capper;
    Parts parts;
    Pieces pieces;
};

Slicer::Slicer() : work_(std::make_unique<Work>()) {}
Slicer::Slicer(Slicer&&) noexcept = default;
Slicer& Slicer::operator=(Slicer&&) noexcept = default;
Slicer::~Slicer() = default;

void Slicer::reserve(const Body& body) {
    constexpr std::size_t least = 4096;  // a small body is mostly cap after a few cuts
    Work& work = *work_;
    reserve_each(
        least + 2 * std::max({body.mesh.vertices.size(), body.mesh.triangle_count(), body.ties.size()}),
        work.sides, work.contour, work.reach, work.loops, work.lips, work.splitter, work.capper, work.parts,
        work.pieces);
}

std::span<const PieceFacts> Slicer::cut(const Body& body, Pose pose, const Cut& cut) {
    Work& work = *work_;
    const Job job = make_job(body, pose.empty() ? work.bind_pose : pose, cut);
    work.body = &body;
    work.sides.sort(body, job.pose, job.cut.plane);
    work.contour.trace(job, work.sides);
    work.reach.choose(job, work.contour);
    work.loops.chain(work.contour, work.reach);
    work.lips.make(job, work.contour, work.reach);
    work.splitter.split({job, work.sides, work.contour, work.reach, work.lips}, work.parts);
    work.capper.cap(job, work.contour, work.loops, work.lips, work.parts);
    work.pieces.gather(body, work.parts, work.reach);
    return work.pieces.facts();
}

void Slicer::build(std::size_t index, Body& piece) {
    if (index >= work_->pieces.facts().size() || &piece == work_->body)
        throw std::invalid_argument(
            "slice: build() needs a piece of the last cut, and another body to put it in");
    work_->pieces.build(*work_->body, work_->parts, index, piece);
}

std::vector<Body> cut_apart(const Body& body, Pose pose, const Cut& cut) {
    Slicer slicer;
    std::vector<Body> pieces(slicer.cut(body, pose, cut).size());
    for (std::size_t index = 0; index < pieces.size(); ++index) slicer.build(index, pieces[index]);
    return pieces;
}

}  // namespace swathe::slice
