#pragma once

#include <QString>

#include <exception>
#include <utility>

namespace rackoner {

/// Anything a user can cause and mend: a bad file, a bad value, a failed write. The message is ready to show.
class Error : public std::exception {
public:
    explicit Error(QString message) : m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}

    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return m_utf8.constData(); }

private:
    QString m_message;
    QByteArray m_utf8;
};

} // namespace rackoner
