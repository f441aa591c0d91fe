# The peers that `pnpm bench` times us beside, and that some tests check us against.
name: hm-peers
channels:
  - conda-forge
dependencies:
  - r-earth
  - r-mass
  - python=3.12
  - libxgboost=*=cpu*
  - xgboost
  - liblightgbm=*=cpu*
  - lightgbm
  - scikit-learn
  - pandas
  - pyarrow
  - openpyxl
  - statsmodels
  - optuna
