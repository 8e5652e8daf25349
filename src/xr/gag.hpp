#pragma once

namespace swathe::xr {

// Holds back standard error while it lives. What was written is passed on at the end, unless an exception is
// on its way to say the same better.
class Gag {
public:
    Gag();
    ~Gag();
    Gag(const Gag&) = delete;
    Gag& operator=(const Gag&) = delete;

private:
    int held_, standard_error_;  // descriptors
};

}  // namespace swathe::xr
