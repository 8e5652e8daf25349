#pragma once

#include <optional>

#include "audio/cue_sheet.hpp"
#include "movement/mode.hpp"

namespace swathe::audio {

// Says what the start of each move sounds like, and keeps up the scrape of those that rub on something.
class MoveCues {
public:
    // Ends the last move too.
    void begin(movement::Mode mode, CueSheet& sheet);
    void end() { scrape_.reset(); }
    void tick(CueSheet& sheet) const;

private:
    void begin_scrape(const Cue& cue);

    std::optional<Cue> scrape_;
    std::size_t scrapes_ = 0;  // begun so far
};

}  // namespace swathe::audio
