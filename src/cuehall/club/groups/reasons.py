"""Why something cannot be done in a group."""

from cuehall.game.refusal import ImpossibleError, NotAllowedError, NotNowError, Reason, UnknownError


class GroupReason(Reason):
    NO_SUCH_GROUP = UnknownError, "You are not a member of that group."
    NO_SUCH_MEMBER = UnknownError, "The group has no such member."
    NO_SUCH_HOMEWORK = UnknownError, "None of your groups has that homework."
    NO_SUCH_ATTEMPT = UnknownError, "There is no such attempt."
    NO_SUCH_SHARED_TABLE = UnknownError, "None of your groups shares that table."
    GROUP_LINK_WITHDRAWN = UnknownError, "This invitation link was withdrawn, or is incomplete."
    TEACHERS_ONLY = NotAllowedError, "Only a teacher of the group can do that."
    TABLET_ONLY_SCORES = NotAllowedError, "A paired tablet can only record matches."
    DEVICE_IS_MEMBER = NotNowError, "This browser is a member of a group, so it cannot be paired as a tablet."
    MEMBER_NAME_TAKEN = NotNowError, "Somebody in the group has that name."
    LAST_TEACHER = NotNowError, "A group needs a teacher. Make another member a teacher first."
    GROUP_FULL = NotNowError, "A group can have at most {most:,} members and tablets."
    TOO_MANY_GROUPS = NotNowError, "A player can be in at most {most} groups."
    TOO_MUCH_HOMEWORK = NotNowError, "A group can have at most {most:,} assignments."
    HOMEWORK_SIZE = ImpossibleError, "Homework must have from 1 to {most} positions."
