#include "nav/regions.hpp"

#include <cstring>

#include "nav/limits.hpp"

namespace swathe::nav {
namespace {

// Polygons do not cross from one area to another. With an area for each band of height, a polygon's
// vertices tell which storey it is on, however the ground rolls between them.
std::vector<unsigned char> areas_of(const Voxels& voxels) {
    constexpr unsigned band = 12;  // voxels
    constexpr unsigned bands = 16;
    std::vector<unsigned char> areas(voxels.span_count);
    const std::span<unsigned char> out = areas;
    const std::span<const rcCompactSpan> spans = voxels.spans;
    const std::span<const Paving> paved = voxels.pavings;
    const std::span<const std::uint8_t> depths = voxels.depths;
    const int clearance = voxels.grain.clearance;
    for (std::size_t span = 0; span < out.size(); ++span) {
        const unsigned area = 1 + spans[span].y / band % bands * pavings + static_cast<unsigned>(paved[span]);
        out[span] = static_cast<unsigned char>(depths[span] >= clearance ? area : RC_NULL_AREA);
    }
    return areas;
}

// How many from the first are the same as it.
int count_alike(std::span<const unsigned char> areas) {
    constexpr std::size_t block = 8;
    const std::uint64_t pattern = areas.front() * 0x0101'0101'0101'0101U;
    std::size_t count = 1;
    while (count + block <= areas.size() && std::memcmp(&areas[count], &pattern, block) == 0) count += block;
    while (count < areas.size() && areas[count] == areas.front()) ++count;
    return static_cast<int>(count);
}

// Cuts the floor into regions that have one run of spans in each row, and so no holes. Recast's own sweep
// overruns its buffer when a row has many storeys, and its watershed takes longer than the rest of the build.
class RegionSweep {
public:
    RegionSweep(Voxels& voxels, std::span<unsigned char> areas)
        : voxels_(voxels), areas_(areas), run_of_(areas.size(), no_run) {}

    std::uint16_t mark() {
        const int width = voxels_.grain.width();
        const int border = voxels_.grain.border;
        const int end = width - border;
        mark_margin(0, border * width, 1);
        mark_margin(end * width, width * width, 2);
        for (int row_start = border * width; row_start < end * width; row_start += width) {
            mark_margin(row_start, row_start + border, 3);
            mark_margin(row_start + end, row_start + width, 4);
            sweep_row(row_start + border, row_start + end);
        }
        const std::uint16_t regions = number_regions();
        for (const Run& run : runs_) {
            if (run.end == run.first.column + 1 && is_alone(run.first)) pair_up(run.first);
        }
        hide_insides();
        return regions;
    }

private:
    static constexpr int no_run = -1;
    static constexpr int many_runs = -2;

    struct Run {
        Floor first;
        int end;                             // the column after its last
        int north = no_run, south = no_run;  // the runs that it touches
        std::uint16_t region = 0;
    };
    // A part of a run whose spans follow one another. If it has several, its columns are simple.
    struct Stretch {
        Floor first;
        int length, run;
    };

    void mark_margin(int first_column, int end_column, int margin) {
        for (int span = voxels_.lowest_in(first_column).span, end = voxels_.end_of(end_column - 1);
             span < end; ++span) {
            if (areas_[span] != RC_NULL_AREA)
                voxels_.spans[span].reg = static_cast<std::uint16_t>(RC_BORDER_REG | margin);
        }
    }

    void sweep_row(int column, int end) {
        while (column < end) {
            for (const int simple_end = voxels_.end_of_simple(column, end); column < simple_end;) {
                const Floor floor = voxels_.lowest_in(column);
                const int length = count_alike(areas_.subspan(floor.span, simple_end - column));
                add_to_run(floor, length);
                column += length;
            }
            for (; column < end && voxels_.simple[column] == 0; ++column) {
                for (Floor floor = voxels_.lowest_in(column); floor.span < voxels_.end_of(column);
                     ++floor.span)
                    add_to_run(floor, 1);
            }
        }
    }

    [[nodiscard]] int run_beside(Floor floor, Way way) const {
        const Floor beside = voxels_.beside(floor, way);
        return beside && areas_[beside.span] == areas_[floor.span] ? run_of_[beside.span] : no_run;
    }

    void add_to_run(Floor first, int length) {
        if (areas_[first.span] == RC_NULL_AREA) return;
        int run = run_beside(first, to_west);
        if (run == no_run) {
            run = static_cast<int>(runs_.size());
            runs_.push_back({first, 0});
        }
        runs_[run].end = first.column + length;
        stretches_.push_back({first, length, run});
        std::fill_n(&run_of_[first.span], length, run);
        const auto touch = [](int& known, int other) {
            known = known == no_run || known == other ? other : many_runs;
        };
        for (int step = 0; step < length; ++step) {
            const int north = run_beside({first.column + step, first.span + step}, to_north);
            if (north == no_run) continue;
            touch(runs_[run].north, north);
            touch(runs_[north].south, run);
            step = runs_[north].end - voxels_.strides[to_north] - first.column - 1;
        }
    }

    // A run carries on the region to its north if the two touch only each other.
    std::uint16_t number_regions() {
        std::uint16_t regions = 4;  // the margins
        for (Run& run : runs_) {
            const bool carries_on = run.north >= 0 && runs_[run.north].south != many_runs;
            run.region = carries_on ? runs_[run.north].region : ++regions;
            if (regions == RC_BORDER_REG) reject_intricate_tile(voxels_.region);
        }
        for (const auto& [first, length, run] : stretches_) {
            const std::uint16_t region = runs_[run].region;
            for (rcCompactSpan& span : std::span(voxels_.spans).subspan(first.span, length))
                span.reg = region;
        }
        return regions;
    }

    // Recast looks all round every span to find the outlines, which would take longer than all else. It
    // passes over a column that claims to have none, and still finds the span there when it looks from the
    // side.
    void hide_insides() {
        const int width = voxels_.grain.width();
        for (const auto& [first, length, index] : stretches_) {
            const Run& run = runs_[index];
            if (length == 1 || run.north < 0 || run.south < 0) continue;
            const Run& north = runs_[run.north];
            const Run& south = runs_[run.south];
            if (north.region != run.region || south.region != run.region) continue;
            const int begin =
                std::max({first.column, north.first.column + width, south.first.column - width}) + 1;
            const int end = std::min({first.column + length, north.end + width, south.end - width}) - 1;
            if (begin < end)
                number_cells(std::span(voxels_.columns).subspan(begin, end - begin),
                             first.span + begin - first.column, 0);
        }
    }

    [[nodiscard]] int region_of(Floor floor) const { return floor ? voxels_.spans[floor.span].reg : 0; }

    [[nodiscard]] bool is_alone(Floor floor) const {
        for (int way = 0; way < 4; ++way) {
            if (region_of(voxels_.beside(floor, way)) == region_of(floor)) return false;
        }
        return true;
    }

    // Recast traces no outline round a region of one span, which would leave a hole. So it joins a neighbour
    // or, if it is all there is of a passage across the tile's corner, takes one more span from the
    // clearance.
    void pair_up(Floor floor) {
        const auto join = [this](Floor member, Floor host) {
            voxels_.spans[member.span].reg = voxels_.spans[host.span].reg;
            areas_[member.span] = areas_[host.span];
        };
        std::vector<Floor> inward;
        for (int way = 0; way < 4; ++way) {
            const Floor beside = voxels_.beside(floor, way);
            if (region_of(beside) >= RC_BORDER_REG) {
                inward.push_back(voxels_.beside(floor, (way + 2) % 4));
            } else if (region_of(beside) != 0) {
                join(floor, beside);
                return;
            }
        }
        if (inward.size() == 2 && inward.front()) join(inward.front(), floor);
    }

    Voxels& voxels_;
    std::span<unsigned char> areas_;
    std::vector<int> run_of_;  // by span
    std::vector<Run> runs_;
    std::vector<Stretch> stretches_;
};

}  // namespace

Regions mark_regions(Voxels& voxels) {
    Regions regions{areas_of(voxels)};
    regions.count = RegionSweep(voxels, regions.areas).mark();
    return regions;
}

Paving paving_of(unsigned char area) {
    return static_cast<Paving>((area - 1) % pavings);
}

}  // namespace swathe::nav
