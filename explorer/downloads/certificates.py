"""Tells a server's certificate that is not trusted from a fault of the network."""

from trainers.base.wording import _


def distrust(error: BaseException, server: str) -> str:
    """Say, with the remedy, that a certificate lies behind the error. The answer is empty if none does."""
    import ssl

    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if cause is None:
        return ""
    return _(
        "This computer does not trust the certificate of {server} ({reason}). Check the computer's date, and sign in "
        "if the network has a sign-in page. If a school's or firm's network inspects connections, have its "
        "certificate added to the system's, or use another network.",
        server=server,
        reason=getattr(cause, "verify_message", cause),
    )
