#pragma once

#include <optional>

#include "core/geometry.hpp"
#include "core/lap.hpp"
#include "crowd/heaps.hpp"

namespace swathe::crowd {

struct Traits {
    float speed = 0.0f;  // m/s with a clear way
    float lead = 0.0f;   // 0 runs at the quarry; 1 runs at where it is going to be
    float veer = 0.0f;   // m to the left for each m forward, while far off
};

// A pool of agents that follow a flow and keep apart. It allocates only when it is made, and gives the same
// result with any number of threads and on any processor.
class Crowd {
public:
    explicit Crowd(std::size_t capacity, CrowdTuning tuning = {});

    // Gives nothing if the pool is full or there is no floor under the position.
    std::optional<AgentId> spawn(const WalkField& field, glm::vec3 position, glm::vec3 heading,
                                 Traits traits);
    void remove(AgentId id);
    void set_speed(AgentId id, float speed) { agents_.speed[rows_[id]] = speed; }
    void knock(AgentId id, glm::vec3 velocity);
    // Overrules where the last step took an agent, for one that leaps or is driven from outside. Left alone,
    // it falls from there. Fails, and moves nothing, if there is no floor below.
    bool place(const WalkField& field, AgentId id, glm::vec3 position, glm::vec3 heading);

    void step(const WalkField& field, const Flow& flow, const Quarry& quarry, float seconds, Workers& workers,
              Laps* laps = nullptr);
    // A step with no field to walk on: the agents stand, and go wherever `ride` takes their feet.
    void carry(FunctionRef<glm::vec3(glm::vec3)> ride, Workers& workers);
    // Puts every agent on the nearest floor of a new field.
    void rebind(const WalkField& field);

    [[nodiscard]] std::size_t size() const { return rows_.size() - free_ids_.size(); }
    [[nodiscard]] std::size_t capacity() const { return rows_.size(); }
    [[nodiscard]] const Agents& agents() const { return agents_; }
    // A row holds until the next spawn or step.
    [[nodiscard]] std::size_t row_of(AgentId id) const { return rows_[id]; }

    // Visits the row of each agent whose feet are within `reach` of the segment on the map, at any height.
    void for_each_near(glm::vec3 from, glm::vec3 to, float reach,
                       FunctionRef<void(std::size_t row)> visit) const;
    void for_each_near(glm::vec3 point, float reach, FunctionRef<void(std::size_t row)> visit) const {
        for_each_near(point, point, reach, visit);
    }

private:
    void sort(Workers& workers);
    void sort_between_steps();
    [[nodiscard]] bool needs_sorting() const;
    void put(std::size_t row, glm::vec3 position);

    CrowdTuning tuning_;
    Agents agents_;
    Agents spare_;  // what a sort writes while it reads agents_
    Scratch scratch_;
    Grid grid_;
    Heaps heaps_;
    std::vector<Strides> strides_;  // of each job
    float short_by_ = 0.0f;         // m, the furthest that an agent is from its aim
    float drift_ = 0.0f;            // m, the furthest that one can be from where it was sorted
    std::uint32_t steps_ = 0;
    std::vector<std::uint32_t> rows_;  // of each id
    std::vector<AgentId> free_ids_;
};

}  // namespace swathe::crowd
