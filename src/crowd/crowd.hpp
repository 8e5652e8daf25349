#pragma once

#include <memory>
#include <optional>

#include "crowd/agents.hpp"
#include "crowd/flow.hpp"
#include "crowd/tuning.hpp"

namespace swathe {
class Laps;
}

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
    // Throws std::invalid_argument unless the tuning's radius is above 0 and below `cell_size`.
    explicit Crowd(std::size_t capacity, CrowdTuning tuning = {});
    Crowd(Crowd&&) noexcept;
    Crowd& operator=(Crowd&&) noexcept;
    ~Crowd();

    // Gives nothing if the pool is full or there is no floor under the position.
    std::optional<AgentId> spawn(const WalkField& field, glm::vec3 position, glm::vec3 heading,
                                 Traits traits);
    // Here and below, an id must be that of a living agent.
    void remove(AgentId id);
    void set_speed(AgentId id, float speed) { agents_.speed[rows_[id]] = speed; }
    // Adds a level velocity (m/s), which dies away.
    void knock(AgentId id, glm::vec3 velocity);
    // Overrules where the last step took an agent, for one that leaps or is driven from outside. Left alone,
    // it falls from there. `heading` is level and of unit length. Fails, and moves nothing, if there is no
    // floor below.
    bool place(const WalkField& field, AgentId id, glm::vec3 position, glm::vec3 heading);

    // Update the flow first. Throws std::invalid_argument if it is for a field of another size.
    // `laps` is the stopwatch of Swathe's own overlay; leave it out.
    void step(const WalkField& field, const Flow& flow, const Quarry& quarry, float seconds, Workers& workers,
              Laps* laps = nullptr);
    // A step with no field to walk on: the agents stand, and go wherever `ride` takes their feet.
    void carry(FunctionRef<glm::vec3(glm::vec3)> ride, Workers& workers);
    // Puts every agent on the nearest floor of a new field. Throws std::invalid_argument if it has none.
    void rebind(const WalkField& field);

    [[nodiscard]] std::size_t size() const { return rows_.size() - free_ids_.size(); }
    [[nodiscard]] std::size_t capacity() const { return rows_.size(); }
    [[nodiscard]] const Agents& agents() const { return agents_; }
    // m, at the feet.
    [[nodiscard]] glm::vec3 position(AgentId id) const { return agents_.position(rows_[id]); }
    // A row holds until the next spawn or step.
    [[nodiscard]] std::size_t row_of(AgentId id) const { return rows_[id]; }

    // Visits the row of each agent whose feet are within `reach` of the segment on the map, at any height.
    void for_each_near(glm::vec3 from, glm::vec3 to, float reach,
                       FunctionRef<void(std::size_t row)> visit) const;
    void for_each_near(glm::vec3 point, float reach, FunctionRef<void(std::size_t row)> visit) const {
        for_each_near(point, point, reach, visit);
    }

private:
    struct Work;

    void sort(Workers& workers);
    void sort_between_steps();
    [[nodiscard]] bool needs_sorting() const;
    void put(std::size_t row, glm::vec3 position);

    CrowdTuning tuning_;
    Agents agents_;
    std::unique_ptr<Work> work_;
    float short_by_ = 0.0f;  // m, the furthest that an agent is from its aim
    float drift_ = 0.0f;     // m, the furthest that one can be from where it was sorted
    std::uint32_t steps_ = 0;
    std::vector<std::uint32_t> rows_;  // of each id
    std::vector<AgentId> free_ids_;
};

}  // namespace swathe::crowd
