"""Lower bounds on a walk, raised until they meet the best one found."""
