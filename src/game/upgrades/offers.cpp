#include "game/upgrades/offers.hpp"

#include <algorithm>

#include "game/upgrades/catalogue.hpp"

namespace swathe::game {

Offers::Offers(std::uint64_t seed, std::span<const Upgrade> taken, bool vr)
    : random_(seed, "offers"), vr_(vr) {
    for (const Upgrade upgrade : taken) {
        int& rank = ranks_[index_of(upgrade)];
        rank = std::min(rank + 1, ranks_of(upgrade));
    }
}

void Offers::step(float delay, float seconds, Events& events) {
    waited_ = owed_ > 0 ? waited_ + seconds : 0.0f;
    for (const Event& event : events) owed_ += std::holds_alternative<WaveCleared>(event) ? 1 : 0;
    if (owed_ == 0 || waited_ < delay) return;
    --owed_;
    deal();
    if (offered_ > 0) events.emplace_back(UpgradesOffered{});
}

void Offers::deal() {
    std::size_t left = 0;
    for (std::size_t index = 0; index < upgrade_count; ++index) {
        const auto upgrade = static_cast<Upgrade>(index);
        if (ranks_[index] < ranks_of(upgrade) && (!vr_ || works_in_vr(upgrade))) deck_[left++] = upgrade;
    }
    offered_ = std::min(left, choices);
    for (std::size_t card = 0; card < offered_; ++card)
        std::swap(deck_[card], deck_[card + random_.below(left - card)]);
}

void Offers::take(std::size_t choice, Events& events) {
    const Upgrade upgrade = deck_[choice < offered_ ? choice : 0];
    ++ranks_[index_of(upgrade)];
    offered_ = 0;
    events.emplace_back(UpgradeTaken{title_of(upgrade)});
}

void Offers::hash(Hasher& hasher) const {
    hasher.add(owed_, waited_);
    for (const int rank : ranks_) hasher.add(rank);
    for (const Upgrade upgrade : offer()) hasher.add(index_of(upgrade));
}

}  // namespace swathe::game
