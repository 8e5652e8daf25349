#include "crowd/flow.hpp"

#include "crowd/rings.hpp"

namespace swathe::crowd {

Flow::Flow() : rings_(std::make_unique<Rings>()) {}

Flow::Flow(const WalkField& field, glm::vec3 goal, Workers* workers) : Flow() {
    reset(field, workers);
    complete(field, goal, workers);
}

Flow::Flow(Flow&&) noexcept = default;
Flow& Flow::operator=(Flow&&) noexcept = default;
Flow::~Flow() = default;

void Flow::reset(const WalkField& field, Workers* workers) {
    rings_->reset(field, workers);
}

void Flow::update(const WalkField& field, glm::vec3 goal, Workers* workers,
                  std::span<const CellId> occupied) {
    rings_->update(field, goal, workers, occupied);
}

void Flow::complete(const WalkField& field, glm::vec3 goal, Workers* workers) {
    catch_up(field, goal);
    draw_far_arrows(field, workers);
}

void Flow::catch_up(const WalkField& field, glm::vec3 goal) {
    rings_->catch_up(field, goal);
}

void Flow::draw_far_arrows(const WalkField& field, Workers* workers) {
    rings_->draw_far_arrows(field, workers);
}

std::span<const Arrow> Flow::arrows() const {
    return rings_->arrows();
}

Arrow Flow::way_from(const WalkField& field, CellId cell) const {
    return rings_->way_from(field, cell);
}

CellId Flow::goal() const {
    return rings_->goal();
}

bool Flow::is_home(const WalkField& field, CellId cell) const {
    return rings_->is_home(field, cell);
}

}  // namespace swathe::crowd
