#pragma once

#include <QVarLengthArray>

namespace rackoner {

/// Holds up to `inPlace` items without the heap. Use it in place of its base, which in Qt 6.4 leaks its memory when a
/// list that has outgrown that is moved into another such.
template <typename T, qsizetype inPlace>
class SmallList : public QVarLengthArray<T, inPlace> {
    using Base = QVarLengthArray<T, inPlace>;

public:
    using Base::Base;
    SmallList() {} // NOLINT(modernize-use-equals-default): a defaulted one would clear the spare room.
    SmallList(const SmallList&) = default;
    SmallList(SmallList&&) noexcept = default;
    ~SmallList() = default;

    SmallList& operator=(const SmallList&) = default;
    SmallList& operator=(SmallList&& other) noexcept
    {
        if (this == &other)
            return *this;
        if (this->capacity() > inPlace)
            Base(std::move(static_cast<Base&>(*this))).clear();
        Base::operator=(static_cast<Base&&>(other));
        return *this;
    }
};

} // namespace rackoner
