#pragma once

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <sstream>

namespace swathe::test {

// Runs a RapidCheck property with a fixed seed, so that every run tries the same cases.
template <class Property>
void check_property(int cases, const Property& property) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    CHECK_MESSAGE(result.template is<rc::detail::SuccessResult>(), report.str());
}

// Any seed at all, however small RapidCheck's current size is.
inline std::uint64_t any_seed() {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
}

}  // namespace swathe::test
