"""Turn and stretch splats as their neighbourhoods were, when only their positions were moved."""
