make = Make
more = More
drop = Give up
drop-question = Give up “{ $title }”? Its moves will be lost.
