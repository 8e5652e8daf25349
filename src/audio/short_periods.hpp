#pragma once

namespace swathe::audio {

// OpenAL Soft 1.19 starts sounds only every 1,024 samples and queues three such periods, which makes the
// rifle late and its rhythm uneven. Only a configuration file can change that, so while one of these
// exists, ALSOFT_CONF names such a file in memory. A user who sets ALSOFT_CONF keeps their own.
class ShortPeriods {
public:
    ShortPeriods();
    ~ShortPeriods();
    ShortPeriods(const ShortPeriods&) = delete;
    ShortPeriods& operator=(const ShortPeriods&) = delete;

private:
    int file_ = -1;  // a descriptor, or -1 if nothing was changed
};

}  // namespace swathe::audio
